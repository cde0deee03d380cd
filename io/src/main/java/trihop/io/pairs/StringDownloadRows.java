package trihop.io.pairs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Input;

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
    private final List<String> columns;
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

    StringDownloadRows(String file, InputStream in, String header, @Nullable String id, Workers workers) {
        super(file);
        blocks = new LineBlocks(file, in);
        separator = header.charAt(FIRST_LABEL.length());
        columns = List.of(header.split(String.valueOf(separator)));
        keepsTaxon = "string".equalsIgnoreCase(id);
        this.workers = workers.silent();
    }

    static boolean suits(List<String> firstLines, @Nullable String id, @Nullable String weight) {
        return firstLines.size() > 2
                && HEADER.matcher(firstLines.getFirst()).matches()
                && firstLines.subList(1, firstLines.size() - 1).stream()
                        .allMatch(line -> LINK.matcher(line).matches())
                && (id == null || id.matches("(?i)protein|string"))
                && (weight == null
                        || weight.matches(
                                "(?i)(combined_)?score|" + firstLines.getFirst().split("[ \t,]", -1).length));
    }

    /** With the header as its first bytes, and line feeds. */
    static boolean startsPlainly(BufferedInputStream in) throws IOException {
        String start = new String(Input.peek(in, 1 << 10), ISO_8859_1);
        return start.startsWith(FIRST_LABEL) && start.contains("combined_score\n");
    }

    @Override
    boolean advance() {
        for (link++; link >= links.size; link = 0) {
            if (links.problem != null) {
                throw errorAt(linesBefore + links.lineCount + 1, links.problem);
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
                    () -> new LinkScanner(separator, columns.size(), leastScore, this::identifier));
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
            nameOfIdentifier.add(MISSING);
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
        nameOfIdentifier.set(identifier, name);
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
    public DoubleSupplier numbers(int column, String noun) {
        return () -> links.scores[link] / StringRows.SCALE;
    }

    @Override
    long line() {
        return linesBefore + links.lines[link] + 1;
    }

    @Override
    public boolean hasKindsOfName() {
        return true;
    }

    @Override
    public ColumnLabels labels() {
        return new ColumnLabels(file, columns, columns.size());
    }

    @Override
    public boolean holdsProteins(int column) {
        return column < 2;
    }

    @Override
    public int[] numericColumns() {
        return new int[] {columns.size() - 1};
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        remarks.addFirst("STRING format, named by " + (keepsTaxon ? "string" : "protein"));
        return remarks;
    }

    @Override
    public void close() {}
}
