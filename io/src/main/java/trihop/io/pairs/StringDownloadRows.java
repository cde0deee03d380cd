package trihop.io.pairs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;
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
    private static final int BLOCKS_AT_ONCE = 64;
    private static final String FIRST_LABEL = "protein1";
    private static final Pattern HEADER = Pattern.compile("protein1([ \t,])protein2(\\1\\w+)*\\1combined_score");
    private static final Pattern LINK = Pattern.compile("[\\w.-]+([ \t,])[\\w.-]+(\\1\\d{1,4})+");

    private final LineBlocks blocks;
    private final char separator;
    private final boolean keepsTaxon;
    private final Workers workers;
    private final Deque<LinkScanner> idleScanners = new ConcurrentLinkedDeque<>();
    private final List<LinkScanner.Links> scanned = new ArrayList<>();
    /** The identifier behind each name, and its taxon. */
    private final List<String> identifiers = new ArrayList<>();

    private final List<List<String>> taxa = new ArrayList<>();
    private final IntArrayList nameOfIdentifier = new IntArrayList();
    private final Map<String, Integer> identifierNumbers = new HashMap<>();

    private LinkScanner.Links links = new LinkScanner.Links();
    private int nextBlock;
    private int link;
    private long linesBefore;

    StringDownloadRows(InputFile file, String header, @Nullable String id, Workers workers) {
        RowReader start = file.firstRows();
        super(new InputTable(start, FirstLine.heading(start, StringRows::signs)), null);
        blocks = new LineBlocks(file.name, file.bytes());
        separator = header.charAt(FIRST_LABEL.length());
        keepsTaxon = "string".equalsIgnoreCase(id);
        this.workers = workers.silent();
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

    @Override
    boolean advance() {
        for (link++; link >= links.size; link = 0) {
            if (links.problem != null) {
                throw table.error(linesBefore + links.lineCount + 1, links.problem);
            }
            linesBefore += links.lineCount;
            if (nextBlock == scanned.size() && !scanMore()) {
                return false;
            }
            links = scanned.get(nextBlock++);
            sieve.count(Omission.LOW_SCORE, links.weak);
        }
        return true;
    }

    private boolean scanMore() {
        int leastScore = (int) IntStream.rangeClosed(0, LinkScanner.MAX_SCORE)
                .filter(score -> sieve.isLow(score / StringRows.SCALE))
                .count();
        Deque<LinkScanner.Links> spare = new ArrayDeque<>(scanned);
        scanned.clear();
        nextBlock = 0;
        workers.run("Reading", BLOCKS_AT_ONCE, false, () -> task -> {
            LinkScanner scanner = Objects.requireNonNullElseGet(
                    idleScanners.poll(),
                    () -> new LinkScanner(separator, table.labels.width, leastScore, this::identifier));
            LinkScanner.Links found = null;
            synchronized (blocks) {
                if (blocks.next(scanner.block)) {
                    found = spare.isEmpty() ? new LinkScanner.Links() : spare.pop();
                    scanned.add(found);
                }
            }
            if (found != null) {
                scanner.scan(found);
            }
            idleScanners.push(scanner);
        });
        return !scanned.isEmpty();
    }

    private synchronized int identifier(String id) {
        return identifierNumbers.computeIfAbsent(id, unseen -> {
            identifiers.add(id);
            taxa.add(List.of(StringRows.taxon(id)));
            nameOfIdentifier.addInt(MISSING);
            return identifiers.size() - 1;
        });
    }

    @Override
    void readEnds() {
        source = name(links.ends[2 * link]);
        target = name(links.ends[2 * link + 1]);
    }

    private int name(int identifier) {
        int known = nameOfIdentifier.getInt(identifier);
        return known != MISSING ? known : newName(identifier);
    }

    private int newName(int identifier) {
        String id = identifiers.get(identifier);
        int earlier = names.size();
        int name = number(keepsTaxon ? id : StringRows.withoutTaxon(id));
        if (name != MISSING && name < earlier) {
            throw errorInRow(StringRows.sharedName(names.get(name)));
        }
        nameOfIdentifier.setInt(identifier, name);
        return name;
    }

    @Override
    IntFunction<List<String>> taxa() {
        return end -> taxa.get(links.ends[2 * link + end]);
    }

    @Override
    double minScore(RowFilter filter) {
        return StringRows.leastFraction(filter);
    }

    @Override
    DoubleSupplier cells(int column, String noun) {
        return () -> links.scores[link] / StringRows.SCALE;
    }

    @Override
    long currentLine() {
        return linesBefore + links.lines[link] + 1;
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
