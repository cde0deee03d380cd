package trihop.io.names;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnChooser;
import trihop.io.table.Header;
import trihop.io.table.Heading;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.Role;
import trihop.io.table.Row;
import trihop.io.table.RowReader;

/** A file of gene names, held in memory: a database's table, a GAF file, or a plain table of names and labels. */
public final class GeneFile {
    /**
     * The genes in a file.
     *
     * @param origin where the labels came from, as a phrase
     */
    public record Genes(List<Gene> all, String origin) {}

    public final String name;

    private final @Nullable Genes declared;

    /** To read as a plain table, whose columns depend on the network. */
    private final @Nullable RowReader rows;

    public GeneFile(Path path) {
        try (InputFile file = InputFile.open(path)) {
            name = file.name;
            if (GafFile.fits(file.firstLines())) {
                declared = new Genes(new GafFile(file).genes(), "a GAF file");
                rows = null;
            } else {
                Optional<Map.Entry<GeneFormat, Heading>> format = GeneFormat.recognise(file);
                rows = file.rows();
                rows.holdAll();
                declared = format.map(found -> new Genes(
                                found.getKey().genes(new InputTable(file.rows(), found.getValue())),
                                "a table of " + found.getKey().name()))
                        .orElse(null);
            }
        }
    }

    /** A database's table that a user has given a column of other names is read as a plain one. */
    public synchronized Genes genes(Resolver network) {
        if (declared != null && (rows == null || hasAny(declared, network))) {
            return declared;
        }
        RowReader reader = Objects.requireNonNull(rows);
        reader.rewind();
        InputTable table =
                new InputTable(reader, Heading.of(reader, Header.AUTO, cell -> network.findAsWritten(cell).length > 0));
        ColumnChooser chooser = new ColumnChooser(table, network::find);
        List<Integer> named = chooser.proteins();
        if (declared != null && (named.isEmpty() || !table.sample.isText(named.getFirst()))) {
            return declared;
        }
        if (named.isEmpty()) {
            throw chooser.refusal(
                    "no column has any of the network's names, such as " + Cells.quote(network.names.getFirst()), "");
        }
        int names = named.getFirst();
        int labels = chooser.labelsFor(names);
        List<Integer> aliases = chooser.all(Role.ALIAS);
        Map<List<String>, Gene> genes = new LinkedHashMap<>();
        for (Row row; (row = table.next()) != null; ) {
            String identifier = Cells.unguard(row.cell(names));
            String label = Cells.isMissing(row.cell(labels)) ? "" : table.name(row, row.cell(labels));
            if (!Cells.isMissing(identifier)) {
                Gene gene = genes.computeIfAbsent(
                        List.of(identifier, label),
                        first -> new Gene(List.of(identifier), label, new ArrayList<>(), ""));
                for (int column : aliases) {
                    GeneFormat.items(row.cell(column)).forEach(gene.aliases()::add);
                }
            }
        }
        return new Genes(List.copyOf(genes.values()), table.labels.describe(labels));
    }

    private static boolean hasAny(Genes genes, Resolver network) {
        return genes.all.stream()
                .anyMatch(gene -> network.find(gene.symbol()).length > 0
                        || gene.identifiers().stream().anyMatch(identifier -> network.find(identifier).length > 0));
    }
}
