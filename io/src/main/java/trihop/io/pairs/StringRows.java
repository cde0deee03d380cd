package trihop.io.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.TextTable;

/** STRING's downloads, web exports and API tables. Scores run to 1 or to 1000, and are read as fractions. */
final class StringRows extends DatabaseRows {
    static final double SCALE = 1000;
    private static final double MEDIUM_CONFIDENCE = 0.4;

    /** STRING's own identifiers: a taxon, a dot and a protein. */
    private final @Nullable Naming identifier = cells(
            column("protein1", "node1_string_id", "node1_external_id", "stringId_A"),
            column("protein2", "node2_string_id", "node2_external_id", "stringId_B"));

    private final List<String> taxonOfName = new ArrayList<>();

    StringRows(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        super("STRING", table, Heading.at(table, StringRows::isHeader));
        score = column("combined_score", "score");
        if (score == NO_COLUMN) {
            throw error("it lacks STRING's column combined_score");
        }
        offer("symbol", cells(column("node1", "preferredName_A"), column("node2", "preferredName_B")));
        Naming id = identifier;
        offer("protein", id == null ? null : (row, end) -> withoutTaxon(id.of(row, end)));
        offer("string", id);
        choose(options, known);
    }

    static boolean isHeader(String line) {
        String words = ColumnLabels.plain(line);
        return words.contains("stringidastringidb")
                || (words.contains("combinedscore")
                        && (words.contains("protein1protein2") || words.contains("node1node2")));
    }

    /** STRING gives no score between 0 and 40 in 1000, so a value tells its own scale. */
    static double fraction(double score) {
        return score > 1 ? score / SCALE : score;
    }

    static String taxon(String id) {
        int digits = 0;
        while (digits < id.length() && Character.isDigit(id.charAt(digits))) {
            digits++;
        }
        return digits + 1 < id.length() && id.charAt(digits) == '.' ? id.substring(0, digits) : "";
    }

    static String withoutTaxon(String id) {
        return taxon(id).isEmpty() ? id : id.substring(taxon(id).length() + 1);
    }

    static String sharedName(String name) {
        return Cells.quote(name) + " names proteins of two taxa; add --taxon or --id string";
    }

    @Override
    void readEnds() {
        super.readEnds();
        requireOneTaxon(source, 0);
        requireOneTaxon(target, 1);
    }

    private void requireOneTaxon(int name, int end) {
        if (identifier != null && name != MISSING) {
            String taxon = taxon(identifier.of(row, end));
            if (name == taxonOfName.size()) {
                taxonOfName.add(taxon);
            } else if (!taxonOfName.get(name).equals(taxon)) {
                throw errorInRow(sharedName(names.get(name)));
            }
        }
    }

    @Override
    double minScore(RowFilter filter) {
        return leastFraction(filter);
    }

    static double leastFraction(RowFilter filter) {
        return fraction(filter.minScore().orElse(filter.keepAll() ? Double.NaN : MEDIUM_CONFIDENCE));
    }

    @Override
    @Nullable
    IntFunction<List<String>> taxa() {
        Naming id = identifier;
        return id == null ? null : end -> List.of(taxon(id.of(row, end)));
    }

    @Override
    public DoubleSupplier numbers(int column, String noun) {
        DoubleSupplier cells = super.numbers(column, noun);
        return () -> fraction(cells.getAsDouble());
    }
}
