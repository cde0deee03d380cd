package trihop.io.pairs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.RowReader;

/**
 * A STRING download just as published: two identifiers and whole numbers on each of many million lines. Threads scan its
 * bytes a block each, and look at the names only of links that are strong enough. Any other form is for {@link StringRows}.
 */
final class StringDownloadRows extends PairRows {
    private static final String FIRST_LABEL = "protein1";
    private static final Pattern HEADER = Pattern.compile("protein1([ \t,])protein2(\\1\\w+)*\\1combined_score");
    private static final Pattern LINK = Pattern.compile("[\\w.-]+([ \t,])[\\w.-]+(\\1\\d{1,4})+");

    private final LineBlocks blocks;
    private final char separator;
    private final boolean keepsTaxon;
    private final Workers workers;
    private final Map<String, List<String>> taxa = new HashMap<>();
    /** It is made for the first row, by when the least score is known. */
    private @Nullable ScannedLinks links;

    StringDownloadRows(InputFile file, String header, @Nullable String id, Workers workers) {
        RowReader start = file.firstRows();
        super(new InputTable(start, FirstLine.heading(start, StringRows::signs)), null);
        blocks = new LineBlocks(file.name, file.bytes());
        separator = header.charAt(FIRST_LABEL.length());
        keepsTaxon = "string".equalsIgnoreCase(id);
        this.workers = workers;
    }

    /** With the header as its first bytes, and line feeds. */
    static boolean suits(InputFile file, List<String> firstLines, TableOptions options, @Nullable String weight) {
        String id = options.id();
        return firstLines.size() > 2
                && options.columns().isEmpty()
                && file.startsWith(firstLines.getFirst() + "\n")
                && HEADER.matcher(firstLines.getFirst()).matches()
                && firstLines.subList(1, firstLines.size() - 1).stream()
                        .allMatch(line -> LINK.matcher(line).matches())
                && (id == null || id.matches("(?i)protein|string"))
                && (weight == null
                        || weight.matches(
                                "(?i)(combined_)?score|" + firstLines.getFirst().split("[ \t,]", -1).length));
    }

    private ScannedLinks links() {
        if (links == null) {
            int leastScore = (int) IntStream.rangeClosed(0, LinkScanner.MAX_SCORE)
                    .filter(score -> sieve.isLow(score / StringRows.SCALE))
                    .count();
            links = new ScannedLinks(
                    blocks, 1, new LinkScanner.Layout(separator, table.labels.width, leastScore), this::name, workers);
        }
        return links;
    }

    @Override
    boolean advance() {
        ScannedLinks scanned = links();
        if (scanned.next()) {
            return true;
        }
        String problem = scanned.problem();
        if (problem != null) {
            throw table.error(scanned.nextLine(), problem);
        }
        sieve.count(Omission.LOW_SCORE, scanned.weak);
        scanned.weak = 0;
        return false;
    }

    @Override
    int advanceMany(int[] ends) {
        return sieve.selectsByCells() ? 0 : links().take(ends);
    }

    @Override
    void readEnds() {
        source = links().number(0);
        target = links().number(1);
    }

    private int name(String id) {
        int earlier = names.size();
        int name = number(keepsTaxon ? id : StringRows.withoutTaxon(id));
        if (name != MISSING && name < earlier) {
            throw errorInRow(StringRows.sharedName(names.get(name)));
        }
        return name;
    }

    @Override
    IntFunction<List<String>> taxa() {
        return end -> taxa.computeIfAbsent(links().identifier(end), id -> List.of(StringRows.taxon(id)));
    }

    @Override
    double minScore(RowFilter filter) {
        return StringRows.leastFraction(filter);
    }

    @Override
    DoubleSupplier cells(int column, String noun) {
        return () -> links().score() / StringRows.SCALE;
    }

    @Override
    long currentLine() {
        return links().line();
    }

    @Override
    public boolean hasKindsOfName() {
        return true;
    }

    @Override
    public boolean holdsProteins(int column) {
        return column < 2;
    }

    @Override
    public OptionalInt scoreColumn() {
        return OptionalInt.of(table.labels.width - 1);
    }

    @Override
    String layout(String kindOfName) {
        return "STRING format, named by " + (keepsTaxon ? "string" : "protein");
    }
}
