package trihop.io.pairs;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.ToIntFunction;
import org.agrona.collections.Object2IntHashMap;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;

/** The links of a large file in their order. Threads scan its bytes ahead, a block of lines each. */
final class ScannedLinks {
    private static final int BLOCKS_AT_ONCE = 128;
    private static final int UNNUMBERED = -1;

    /** How many links were left out for their scores. */
    long weak;

    private final LineBlocks blocks;
    private final LinkScanner.Layout layout;
    private final ToIntFunction<String> numbering;
    private final Workers workers;
    private final Deque<LinkScanner> idleScanners = new ConcurrentLinkedDeque<>();
    private final List<LinkScanner.Links> scanned = new ArrayList<>();
    /** In the order in which the threads met them, which differs from run to run. */
    private final List<String> identifiers = new ArrayList<>();

    private final Object2IntHashMap<String> places = new Object2IntHashMap<>(-1);
    private int[] numbers = {};
    private LinkScanner.Links links = new LinkScanner.Links();
    private int nextBlock;
    private int link = -1;
    private long linesBefore;

    /**
     * @param firstLine the number of the line at which the blocks start
     * @param numbering is asked for an identifier's number in the order of the links, and may answer a negative one
     */
    ScannedLinks(
            LineBlocks blocks,
            long firstLine,
            LinkScanner.Layout layout,
            ToIntFunction<String> numbering,
            Workers workers) {
        this.blocks = blocks;
        this.layout = layout;
        this.numbering = numbering;
        this.workers = workers.silent();
        linesBefore = firstLine - 1;
    }

    /** Moves to the next link. There is none at the file's end, or at a {@link #problem}. */
    boolean next() {
        boolean found = hasNext();
        link += found ? 1 : 0;
        return found;
    }

    /** Moves over the next links while their ends have numbers, writes those to {@code ends}, and returns how many links. */
    int take(int[] ends) {
        int count = 0;
        for (int most = hasNext() ? Math.min(ends.length / 2, links.size - link - 1) : 0; count < most; count++) {
            link++;
            if ((ends[2 * count] = number(0)) < 0 || (ends[2 * count + 1] = number(1)) < 0) {
                link--;
                break;
            }
        }
        return count;
    }

    /** Of the latest link's first (0) or second (1) identifier. */
    int number(int end) {
        int known = numbers[links.ends[2 * link + end]];
        return known >= 0 ? known : newNumber(links.ends[2 * link + end]);
    }

    String identifier(int end) {
        return identifiers.get(links.ends[2 * link + end]);
    }

    int score() {
        return links.scores[link];
    }

    long line() {
        return linesBefore + links.lines[link] + 1;
    }

    /** Once there is no next link: what is wrong with the {@link #nextLine}, or null at the file's end. */
    @Nullable
    String problem() {
        return links.problem;
    }

    /** The line of the next link or problem; {@link Long#MAX_VALUE} at the file's end. */
    long nextLine() {
        if (hasNext()) {
            return linesBefore + links.lines[link + 1] + 1;
        }
        return links.problem == null ? Long.MAX_VALUE : linesBefore + links.lineCount + 1;
    }

    /** Frees the threads' tables, each of which may hold every identifier. */
    void release() {
        idleScanners.clear();
        scanned.clear();
        nextBlock = 0;
    }

    private int newNumber(int place) {
        numbers[place] = numbering.applyAsInt(identifiers.get(place));
        return numbers[place];
    }

    private boolean hasNext() {
        while (link + 1 >= links.size) {
            if (links.problem != null) {
                return false;
            }
            linesBefore += links.lineCount;
            link = -1;
            if (nextBlock == scanned.size() && !scanMore()) {
                links = new LinkScanner.Links();
                release();
                return false;
            }
            links = scanned.get(nextBlock++);
            weak += links.weak;
        }
        return true;
    }

    private boolean scanMore() {
        Deque<LinkScanner.Links> spare = new ArrayDeque<>(scanned);
        scanned.clear();
        nextBlock = 0;
        workers.run("", BLOCKS_AT_ONCE, false, () -> task -> scanBlock(spare));
        int known = numbers.length;
        numbers = IntArrays.grow(numbers, identifiers.size());
        Arrays.fill(numbers, known, numbers.length, UNNUMBERED);
        return !scanned.isEmpty();
    }

    private void scanBlock(Deque<LinkScanner.Links> spare) {
        LinkScanner scanner =
                Objects.requireNonNullElseGet(idleScanners.poll(), () -> new LinkScanner(layout, this::place));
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
    }

    private synchronized int place(String identifier) {
        int place = places.getValue(identifier);
        if (place < 0) {
            place = identifiers.size();
            places.put(identifier, place);
            identifiers.add(identifier);
        }
        return place;
    }
}
