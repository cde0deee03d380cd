package trihop.engine.internal.select;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import trihop.engine.RefusedException;
import trihop.engine.internal.runtime.MemoryBudget;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.sweep.Workers;

/**
 * The best {@code limit} of the pairs offered, whatever their order. Pairs pile up and are cut back by quickselect,
 * which costs a constant for each. A pair is two longs that sort best first: its rank (score, then secondary key) and
 * its name codes. Not thread-safe.
 */
final class Shortlist {
    static final int UNLIMITED = Integer.MAX_VALUE;
    private static final int MAX_PAIRS = Integer.MAX_VALUE - 8;

    private static final int PAIRS_WORTH_A_THREAD = 1 << 16;
    private static final int UNCHECKED_PAIRS = 1 << 22;

    /** Two longs here, and a row of the table that they become. */
    private static final int BYTES_PER_PAIR = 28;

    private final int limit;
    private final MemoryBudget memory;
    private long[] ranks = LongArrays.EMPTY_ARRAY;
    private long[] pairs = LongArrays.EMPTY_ARRAY;
    private int size;

    // The worst pair that survived the last cut, and how many of its rank did not.
    private long cutRank = Long.MAX_VALUE;
    private long cutPair = Long.MAX_VALUE;
    private long droppedAtCut;

    Shortlist(int limit, MemoryBudget memory) {
        if (limit < 1) {
            throw new RefusedException("a list must have room for at least one pair");
        }
        this.limit = limit;
        this.memory = memory;
    }

    /** A pair that scores below this can neither enter the list nor tie with its end. */
    float floor() {
        return cutRank == Long.MAX_VALUE ? Float.NEGATIVE_INFINITY : score(cutRank);
    }

    void offer(float score, int tieBreak, int sourceCode, int targetCode) {
        long rank = ~Rank.of(score, tieBreak);
        long pair = (long) sourceCode << Integer.SIZE | targetCode;
        if (compare(rank, pair, cutRank, cutPair) < 0) {
            add(rank, pair);
        } else if (rank == cutRank) {
            droppedAtCut++;
        }
    }

    /** Merges finished lists into one ranking, with room for {@code scoreColumns} methods. */
    static Ranking merge(List<Shortlist> lists, Sweep sweep, int scoreColumns) {
        lists.forEach(Shortlist::cut);
        Shortlist all = lists.size() == 1
                ? lists.getFirst()
                : concatenate(lists, sweep.workers().memory());
        List<Ranking.Tie> ties = lists.stream()
                .filter(list -> list.droppedAtCut > 0)
                .map(Shortlist::tieAtCut)
                .toList();
        int shortLists = (int) lists.stream()
                .filter(list -> list.size < list.limit && list.limit != UNLIMITED)
                .count();

        all.sort(sweep.workers());
        PairColumns table = new PairColumns(sweep.network().names(), scoreColumns, all.size);
        table.size = all.size;
        for (int row = 0; row < all.size; row++) {
            table.sources[row] = (int) (all.pairs[row] >>> Integer.SIZE);
            table.targets[row] = (int) all.pairs[row];
            table.scores[0][row] = score(all.ranks[row]);
        }
        return new Ranking(new PairTable(table), shortLists, ties);
    }

    /** A long list is first halved by selection until each thread has a piece. */
    private void sort(Workers workers) {
        int pieces = Integer.highestOneBit(Math.clamp(size / PAIRS_WORTH_A_THREAD, 1, 2 * workers.threads() - 1));
        for (int halved = 1; halved < pieces; halved *= 2) {
            int count = halved;
            workers.run(
                    "Sorting",
                    count,
                    false,
                    () -> piece ->
                            select(bound(2 * piece + 1, 2 * count), bound(piece, count), bound(piece + 1, count) - 1));
        }
        workers.run(
                "Sorting",
                pieces,
                false,
                () -> piece -> LongArrays.radixSort(ranks, pairs, bound(piece, pieces), bound(piece + 1, pieces)));
    }

    private int bound(int piece, int pieces) {
        return (int) ((long) size * piece / pieces);
    }

    private static Shortlist concatenate(List<Shortlist> lists, MemoryBudget memory) {
        Shortlist all = new Shortlist(UNLIMITED, memory);
        all.resize(lists.stream().mapToLong(list -> list.size).sum());
        for (Shortlist list : lists) {
            System.arraycopy(list.ranks, 0, all.ranks, all.size, list.size);
            System.arraycopy(list.pairs, 0, all.pairs, all.size, list.size);
            all.size += list.size;
        }
        return all;
    }

    private Ranking.Tie tieAtCut() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            kept += ranks[i] == cutRank ? 1 : 0;
        }
        return new Ranking.Tie(score(cutRank), kept + droppedAtCut, kept);
    }

    private void add(long rank, long pair) {
        if (size == ranks.length) {
            resize(Math.min(2L * limit, Math.max(16, 2L * size)));
        }
        ranks[size] = rank;
        pairs[size++] = pair;
        if (size == 2L * limit) {
            cut();
        }
    }

    private void resize(long capacity) {
        if (capacity > MAX_PAIRS) {
            throw new RefusedException(
                    "too many pairs to rank in memory; ask for fewer, or stream all of them unranked");
        }
        if (capacity > UNCHECKED_PAIRS) {
            // The heap's cap knows nothing of off-heap matrices or of Slurm, which would kill the process first.
            memory.require(capacity * BYTES_PER_PAIR, "ranking so many pairs", "ask for fewer, or raise the threshold");
        }
        ranks = Arrays.copyOf(ranks, (int) capacity);
        pairs = Arrays.copyOf(pairs, (int) capacity);
    }

    private void cut() {
        if (size <= limit) {
            return;
        }
        select(limit - 1, 0, size - 1);
        if (ranks[limit - 1] != cutRank) {
            droppedAtCut = 0;
        }
        cutRank = ranks[limit - 1];
        cutPair = pairs[limit - 1];
        for (int i = limit; i < size; i++) {
            droppedAtCut += ranks[i] == cutRank ? 1 : 0;
        }
        size = limit;
    }

    /** Hoare's selection: puts the pair that belongs at {@code place} there, with the better ones before it. */
    private void select(int place, int low, int high) {
        while (low < high) {
            long pivotRank = ranks[place];
            long pivotPair = pairs[place];
            int i = low;
            int j = high;
            while (i <= j) {
                while (compare(ranks[i], pairs[i], pivotRank, pivotPair) < 0) {
                    i++;
                }
                while (compare(ranks[j], pairs[j], pivotRank, pivotPair) > 0) {
                    j--;
                }
                if (i <= j) {
                    LongArrays.swap(ranks, i, j);
                    LongArrays.swap(pairs, i++, j--);
                }
            }
            low = j < place ? i : low;
            high = place < i ? j : high;
        }
    }

    private static int compare(long rank, long pair, long otherRank, long otherPair) {
        return rank != otherRank ? Long.compare(rank, otherRank) : Long.compare(pair, otherPair);
    }

    private static float score(long rank) {
        return Rank.score(~rank);
    }
}
