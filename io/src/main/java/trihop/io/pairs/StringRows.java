package trihop.io.pairs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trihop.io.names.Mentions;
import trihop.io.table.Cells;
import trihop.io.table.RowReader;

/** STRING's downloads, web exports and API tables. Scores run to 1 or to 1000, and are read as fractions. */
final class StringRows extends DatabaseRows {
    static final double SCALE = 1000;
    private static final double MEDIUM_CONFIDENCE = 0.4;

    /** STRING's own identifiers: a taxon, a dot and a protein. */
    private final @Nullable Naming identifier = Naming.cells(
            column("protein1", "node1_string_id", "node1_external_id", "stringId_A"),
            column("protein2", "node2_string_id", "node2_external_id", "stringId_B"));

    private final Mentions firstKind;
    private final Map<String, String> taxonOfName = new HashMap<>();

    StringRows(RowReader rows, TableOptions options) {
        super("STRING", rows, FirstLine.heading(rows, StringRows::signs));
        score = column("combined_score", "score");
        if (score == NO_COLUMN) {
            throw table.error("it lacks STRING's column combined_score");
        }
        offer("symbol", Naming.cells(column("node1", "preferredName_A"), column("node2", "preferredName_B")));
        offer("protein", Naming.edited(identifier, StringRows::withoutTaxon));
        offer("string", identifier);
        interactors.setSpecies(Naming.edited(identifier, StringRows::taxon));
        choose(options);
        firstKind = allMentions().getFirst();
    }

    /** A second file needs no choice between an identifier with its taxon and without. */
    @Override
    public List<Mentions> mentions() {
        return firstKind.kind().equals("symbol") ? super.mentions() : List.of(firstKind);
    }

    static boolean signs(FirstLine line) {
        String words = line.plain();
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
        int known = interactors.count();
        super.readEnds();
        if (interactors.count() > known && firstKind.kind().equals("protein")) {
            requireOneTaxon(source, 0);
            requireOneTaxon(target, 1);
        }
    }

    private void requireOneTaxon(int number, int end) {
        String name = firstKind.names().get(number);
        String taxon = taxon(Objects.requireNonNull(identifier).of(row, end));
        if (!name.isEmpty()
                && !taxonOfName.computeIfAbsent(name, first -> taxon).equals(taxon)) {
            throw errorInRow(sharedName(name));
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
    DoubleSupplier cells(int column, String noun) {
        DoubleSupplier cells = super.cells(column, noun);
        return () -> fraction(cells.getAsDouble());
    }
}
