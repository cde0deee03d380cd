package trihop.engine.internal.select;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.Int2IntCounterMap;
import org.agrona.collections.Int2ObjectHashMap;
import trihop.engine.internal.kernel.BucketKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.KeyRuns;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;

/**
 * One thread's pairs, each packed with its score into a long, in buckets by the score's leading bits. Most pairs score 0, and
 * those are only counted. Full pages leave the heap, whose collector would copy them again and again.
 */
final class ScoreBuckets implements TileConsumer {
    static final int COUNT = 1 << 16;
    static final int FIRST_POSITIVE = COUNT / 2;

    private static final int PAGE = 256;

    private final Arena arena;
    private final KeyRuns runs;
    private final long[][] open = new long[COUNT][];
    private final int[] sizes = new int[COUNT];
    private final Int2ObjectHashMap<List<MemorySegment>> pages = new Int2ObjectHashMap<>();
    private final Int2IntCounterMap zerosByKey = new Int2IntCounterMap(0);
    private final int leastEvidence;
    private long othersWithoutEvidence;

    ScoreBuckets(Arena arena, RankingRule rule) {
        this.arena = arena;
        runs = new KeyRuns(rule);
        leastEvidence = BucketKernels.sortable(rule.leastEvidence());
        Arrays.fill(open, new long[0]);
    }

    static long withKey(long pair, int key) {
        return (long) key << Integer.SIZE | Integer.toUnsignedLong((int) pair);
    }

    static int source(long pair) {
        return (char) pair;
    }

    static int target(long pair) {
        return (char) (pair >>> Character.SIZE);
    }

    /** Of one bucket, over all threads. */
    static int size(List<ScoreBuckets> ofThreads, int bucket) {
        int size = 0;
        for (ScoreBuckets each : ofThreads) {
            size += each.sizes[bucket] == 0 ? 0 : PAGE * each.pagesOf(bucket).size() + each.sizes[bucket];
        }
        return size;
    }

    /** How many pairs score 0, for each secondary key. */
    Int2IntCounterMap zerosByKey() {
        return zerosByKey;
    }

    long withoutEvidence() {
        long[] count = {othersWithoutEvidence};
        zerosByKey.forEach((key, zeros) -> count[0] += leastEvidence > 0 ? zeros : 0);
        return count[0];
    }

    /** Returns the end of the copy. */
    int copy(int bucket, long[] to, int at) {
        for (MemorySegment page : pagesOf(bucket)) {
            MemorySegment.copy(page, JAVA_LONG, 0, to, at, PAGE);
            at += PAGE;
        }
        System.arraycopy(open[bucket], 0, to, at, sizes[bucket]);
        return at + sizes[bucket];
    }

    @Override
    public void accept(Tile tile) {
        runs.load(tile.sources().count(), tile.sources()::protein);
        float[] cells = tile.scores(0).cells;
        for (int row = 0; row < tile.rowCount(); row++) {
            int others = notZero(cells, Panel.offset(row));
            add(cells, Panel.offset(row), tile.wanted(row) & others, tile.target(row));
            countZeros(tile.wanted(row) & ~others, tile.target(row));
        }
    }

    /** Without a branch, which would often be mispredicted. */
    private static int notZero(float[] cells, int first) {
        int lanes = 0;
        for (int lane = 0; lane < Panel.LANES; lane++) {
            lanes |= -(Float.floatToRawIntBits(cells[first + lane]) & Integer.MAX_VALUE) >>> 31 << lane;
        }
        return lanes;
    }

    private void add(float[] cells, int first, int lanes, int target) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            int key = BucketKernels.sortable(cells[first + lane]);
            othersWithoutEvidence += key < leastEvidence ? 1 : 0;
            int bucket = (key >> Character.SIZE) + FIRST_POSITIVE;
            if (sizes[bucket] == open[bucket].length) {
                startPage(bucket);
            }
            open[bucket][sizes[bucket]++] = withKey((long) target << Character.SIZE | runs.source(lane), key);
        }
    }

    private void countZeros(int lanes, int target) {
        for (int rest = lanes, run; rest != 0; rest ^= run) {
            run = runs.firstRun(rest);
            zerosByKey.addAndGet(runs.key(run, target), Integer.bitCount(run));
        }
    }

    private List<MemorySegment> pagesOf(int bucket) {
        return pages.getOrDefault(bucket, List.of());
    }

    private void startPage(int bucket) {
        if (open[bucket].length == 0) {
            open[bucket] = new long[PAGE];
        } else {
            pages.computeIfAbsent(bucket, first -> new ArrayList<>()).add(arena.allocateFrom(JAVA_LONG, open[bucket]));
            sizes[bucket] = 0;
        }
    }
}
