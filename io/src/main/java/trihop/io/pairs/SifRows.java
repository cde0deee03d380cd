package trihop.io.pairs;

import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import org.apache.commons.lang3.StringUtils;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.ColumnName;
import trihop.io.table.Header;
import trihop.io.table.Heading;
import trihop.io.table.InputTable;
import trihop.io.table.OptionAdvice;
import trihop.io.table.Row;
import trihop.io.table.RowReader;

/** Cytoscape's simple interaction format: a protein, then perhaps a type of interaction and any number of partners. */
final class SifRows extends TableRows {
    private static final int TYPE = 1;
    private static final Set<String> PHYSICAL_TYPES = Set.of("pp", "ppi", "interactswith", "incomplexwith");

    /** In Pathway Commons' extended form, a table of nodes with this first label follows the edges. */
    private static final String NODE_TABLE = "PARTICIPANT";

    private int partner = Integer.MAX_VALUE - 1;

    SifRows(RowReader rows, Header setting) {
        super(new InputTable(rows, heading(rows, setting)), null);
        leaveOutBy(TYPE, Omission::ofType);
    }

    /** Whether the second cell of every line that has partners is a known type, below any header. With SIF's extension, any word will do. */
    static boolean fits(List<String> lines, boolean hasExtension) {
        String separator = lines.stream().anyMatch(line -> line.indexOf('\t') >= 0) ? "\t" : " ";
        int edges = 0;
        for (int i = 0; i < lines.size() && !lines.get(i).startsWith(NODE_TABLE + "\t"); i++) {
            StringTokenizer cells = new StringTokenizer(lines.get(i), separator);
            int width = cells.countTokens();
            if (width > 1 && !lines.get(i).startsWith("#")) {
                String first = cells.nextToken();
                String type = cells.nextToken();
                // One cell of Cytoscape's edge table reads 'A (pp) B'.
                boolean inOneCell = type.startsWith("(") && StringUtils.containsAny(lines.get(i), ",;\"");
                if (width > 2
                        && !inOneCell
                        && (isKnownType(type) || (hasExtension && mayBeType(type, cells.nextToken())))) {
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

    /** In a plain list with scores, a word is followed by a fraction. */
    private static boolean mayBeType(String second, String third) {
        return !(Math.abs(Cells.number(third) % 1) > 0)
                && !(Cells.isWord(second) && second.matches(".*\\d.*") && Cells.isNumber(third));
    }

    private static boolean isKnownType(String cell) {
        return PHYSICAL_TYPES.contains(ColumnLabels.plain(cell)) || Omission.ofType(cell) != null;
    }

    /** The format has no header, but some programs write one. */
    private static Heading heading(RowReader reader, Header setting) {
        List<Row> rows = reader.sample();
        boolean headed = !rows.isEmpty()
                && (setting == Header.AUTO
                        ? isHeader(rows.getFirst().cell(0), rows.getFirst().cell(TYPE))
                        : setting == Header.YES);
        return headed ? new Heading(0, rows.getFirst(), 1) : Heading.NONE;
    }

    @Override
    boolean advance() {
        // Under a header, the later columns are not partners.
        while (++partner >= (table.labels.isEmpty() ? row.width() : Math.min(row.width(), 3))) {
            if (!super.advance() || row.cell(0).equals(NODE_TABLE)) {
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
            throw errorInRow("expected a protein, a type of interaction and a partner, as in SIF");
        }
    }

    @Override
    void readEnds() {
        double number = partner > 2 ? Cells.number(row.cell(partner)) : Double.NaN;
        if (Math.abs(number % 1) > 0
                || (!Double.isNaN(number) && Cells.isWord(row.cell(0)) && Cells.isWord(row.cell(2)))) {
            throw OptionAdvice.add(
                    errorInRow(Cells.quote(row.cell(partner)) + " would be a protein in SIF"),
                    "for a score, add --format list --columns 1,3");
        }
        source = number(row.cell(0));
        target = number(row.cell(partner));
    }

    @Override
    public boolean holdsProteins(int column) {
        return column == 0 || column == 2 || (column > 2 && table.labels.isEmpty());
    }

    @Override
    String layout(String kindOfName) {
        return "SIF format" + (table.labels.isEmpty() ? "" : ", with a header");
    }
}
