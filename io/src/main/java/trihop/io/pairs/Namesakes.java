package trihop.io.pairs;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Counts;

/**
 * Keeps apart the genes of two species that share a symbol, as human and yeast CDC42 do. The species with the most
 * proteins keeps the symbol and any other gets {@code SYMBOL@taxon}, so every row is read before the first is served.
 */
final class Namesakes extends PairRows {
    private record Gene(int symbol, String taxon) {}

    private record HeldColumn(DoubleSupplier cells, DoubleArrayList values) {}

    private final DatabaseRows rows;
    private final DatabaseRows.Naming taxon;
    private final List<HeldColumn> columns = new ArrayList<>();
    /** Two genes for each row. */
    private final IntArrayList ends = new IntArrayList();

    private final LongArrayList lines = new LongArrayList();
    private final List<String> geneNames = new ArrayList<>();
    private final Map<String, Integer> genesOfTaxon = new TreeMap<>();
    private int renamed;
    private int place = -1;

    Namesakes(DatabaseRows rows, DatabaseRows.Naming taxon) {
        super(rows.file);
        this.rows = rows;
        this.taxon = taxon;
    }

    @Override
    boolean advance() {
        if (place < 0) {
            nameGenes(readAll());
        }
        return ++place < lines.size();
    }

    private Set<Gene> readAll() {
        Map<Gene, Integer> genes = new LinkedHashMap<>();
        while (rows.next()) {
            for (int end = 0; end < 2; end++) {
                Gene gene = new Gene(end == 0 ? rows.source : rows.target, taxon.of(rows.row, end));
                ends.add((int) genes.computeIfAbsent(gene, unseen -> genes.size()));
            }
            lines.add(rows.line());
            columns.forEach(column -> column.values.add(column.cells.getAsDouble()));
        }
        return genes.keySet();
    }

    private void nameGenes(Set<Gene> genes) {
        int[] bearers = new int[rows.names.size()];
        for (Gene gene : genes) {
            bearers[gene.symbol]++;
            genesOfTaxon.merge(gene.taxon, 1, Integer::sum);
        }
        String main = mainTaxon();
        for (Gene gene : genes) {
            boolean yields = bearers[gene.symbol] > 1 && !gene.taxon.equals(main);
            geneNames.add(rows.names.get(gene.symbol) + (yields ? "@" + gene.taxon : ""));
            renamed += yields ? 1 : 0;
        }
    }

    private String mainTaxon() {
        return genesOfTaxon.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    @Override
    void readEnds() {
        source = number(geneNames.get(ends.getInt(2 * place)));
        target = number(geneNames.get(ends.getInt(2 * place + 1)));
    }

    @Override
    public DoubleSupplier numbers(int column, String noun) {
        HeldColumn held = new HeldColumn(rows.numbers(column, noun), new DoubleArrayList());
        columns.add(held);
        return () -> held.values.getDouble(place);
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = rows.remarks();
        if (genesOfTaxon.size() > 1) {
            remarks.add("proteins of " + genesOfTaxon.size() + " taxa, the most of " + mainTaxon()
                    + (renamed == 0
                            ? ""
                            : "; wrote " + Counts.of(renamed, "shared symbol") + " of the others as SYMBOL@taxon"));
        }
        return remarks;
    }

    @Override
    public List<String> filter(RowFilter filter, @Nullable String weight) {
        return rows.filter(filter, weight);
    }

    @Override
    long line() {
        return lines.getLong(place);
    }

    @Override
    public boolean hasKindsOfName() {
        return true;
    }

    @Override
    public ColumnLabels labels() {
        return rows.labels;
    }

    @Override
    public boolean holdsProteins(int column) {
        return false;
    }

    @Override
    public int[] numericColumns() {
        return rows.numericColumns();
    }

    @Override
    public void close() {
        rows.close();
    }
}
