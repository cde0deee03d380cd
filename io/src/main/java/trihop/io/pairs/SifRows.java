package trihop.io.pairs;

import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.ColumnName;
import trihop.io.table.Header;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** Cytoscape's simple interaction format: a protein, then perhaps a type of interaction and any number of partners. */
final class SifRows extends TableRows {
    private static final int TYPE = 1;
    private static final Set<String> PHYSICAL_TYPES = Set.of("pp", "ppi", "interactswith", "incomplexwith");

    private int partner = Integer.MAX_VALUE - 1;

    SifRows(TextTable table, Header setting) {
        super(table, heading(table, setting));
    }

    /** Whether the second cell of every line that has partners is a known type, below any header. */
    static boolean fits(List<String> lines) {
        String separator = lines.stream().anyMatch(line -> line.indexOf('\t') >= 0) ? "\t" : " ";
        int edges = 0;
        for (int i = 0; i < lines.size(); i++) {
            StringTokenizer cells = new StringTokenizer(lines.get(i), separator);
            int width = cells.countTokens();
            if (width > 1 && !lines.get(i).startsWith("#")) {
                String first = cells.nextToken();
                String type = cells.nextToken();
                if (width > 2 && isKnownType(type)) {
                    edges++;
                } else if (i > 0 || !isHeader(first, type)) {
                    return false;
                }
            }
        }
        return edges > 0;
    }

    private static boolean isHeader(String first, String second) {
        return ColumnLabels.plain(second).matches(".*(interaction|type|relation|relationship|edge)")
                && (new ColumnName(first).namesProteins()
                        || ColumnLabels.plain(second).equals("interaction"));
    }

    private static boolean isKnownType(String cell) {
        return PHYSICAL_TYPES.contains(ColumnLabels.plain(cell)) || Omission.ofType(cell) != null;
    }

    /** The format has no header, but some programs write one. */
    private static Heading heading(TextTable table, Header setting) {
        List<Row> rows = table.sample();
        boolean headed = !rows.isEmpty()
                && (setting == Header.AUTO
                        ? isHeader(rows.getFirst().cell(0), rows.getFirst().cell(TYPE))
                        : setting == Header.YES);
        return headed ? new Heading(0, rows.getFirst(), rows.subList(1, rows.size())) : new Heading(0, null, rows);
    }

    @Override
    boolean advance() {
        // Under a header, the later columns are not partners.
        while (++partner >= (heading.header() == null ? row.width() : Math.min(row.width(), 3))) {
            if (!super.advance()) {
                return false;
            }
            partner = TYPE;
            if (row.width() == 1 && number(row.cell(0)) != MISSING) {
                declared.add(number(row.cell(0)));
            }
        }
        return true;
    }

    @Override
    void checkWidth() {
        if (row.width() == 2) {
            throw errorInRow("SIF has a type between two proteins; for a plain list, add --format list");
        }
    }

    @Override
    void readEnds() {
        double number = partner > 2 ? Cells.number(row.cell(partner)) : Double.NaN;
        if (Math.abs(number % 1) > 0
                || (!Double.isNaN(number) && Cells.isWord(row.cell(0)) && Cells.isWord(row.cell(2)))) {
            throw errorInRow(Cells.quote(row.cell(partner))
                    + " would be a protein in SIF; for a score, add --format list --columns 1,3");
        }
        source = number(row.cell(0));
        target = number(row.cell(partner));
    }

    @Override
    @Nullable
    Omission omission() {
        return Omission.ofType(row.cell(TYPE));
    }

    @Override
    public ColumnLabels labels() {
        Row header = heading.header();
        return header == null
                ? new ColumnLabels(file, List.of(), 3)
                : new ColumnLabels(file, header.cells(), header.width());
    }

    @Override
    public boolean holdsProteins(int column) {
        return column == 0 || column == 2;
    }

    @Override
    public int[] numericColumns() {
        return IntStream.range(3, labels().width)
                .filter(column -> Heading.isNumeric(heading.data(), column))
                .toArray();
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        remarks.addFirst("SIF format" + (heading.header() == null ? "" : ", with a header"));
        return remarks;
    }
}
