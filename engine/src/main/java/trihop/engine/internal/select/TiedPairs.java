package trihop.engine.internal.select;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Names;

/**
 * Lists the pairs that share one {@link Rank}, in the order of a ranking. A hub can tie hundreds of millions of pairs, so they
 * are kept as a bit each, for a run of sources at a time.
 */
final class TiedPairs {
    /** Each takes a sweep, and 64 MB. */
    private static final long PAIRS_PER_RUN = 1L << 29;

    @FunctionalInterface
    interface Visitor {
        /** Returns whether the source's further pairs are wanted. */
        boolean visit(int sourceCode, int targetCode);
    }

    private final Sweep sweep;
    private final PairScope scope;
    private final boolean forEachBait;
    private final long rank;
    private final Names names;

    /** @param forEachBait whether a pair of two baits is listed for both */
    TiedPairs(Sweep sweep, PairScope scope, boolean forEachBait, long rank) {
        this.sweep = sweep;
        this.scope = scope;
        this.forEachBait = forEachBait;
        this.rank = rank;
        names = scope.names();
    }

    void visit(Visitor visitor) {
        int[] codes = scope.baits().stream().map(names::code).sorted().toArray();
        int length = (int) Math.max(1, PAIRS_PER_RUN / names.count());
        for (int first = 0; first < codes.length; first += length) {
            int[] run = Arrays.copyOfRange(codes, first, Math.min(codes.length, first + length));
            @Nullable BitSet[] targets = new BitSet[names.count()];
            BitSet sources = new BitSet();
            for (int code : run) {
                sources.set(names.protein(code));
                targets[names.protein(code)] = new BitSet(names.count());
            }
            collect(scope.between(sources, scope.preys()), targets);
            for (int code : run) {
                visitSource(code, Objects.requireNonNull(targets[names.protein(code)]), visitor);
            }
        }
    }

    /** The scope is asked here and not in the sweep, because most sources stop after a few pairs. */
    private void visitSource(int code, BitSet targetCodes, Visitor visitor) {
        int x = names.protein(code);
        for (int target = targetCodes.nextSetBit(0); target >= 0; target = targetCodes.nextSetBit(target + 1)) {
            int y = names.protein(target);
            if ((forEachBait ? scope.joins(x, y) : scope.isSource(x, y)) && !visitor.visit(code, target)) {
                return;
            }
        }
    }

    private void collect(PairScope part, @Nullable BitSet[] targets) {
        RankingRule rule = sweep.rule();
        float score = Rank.score(rank);
        ThresholdCollector collector = new ThresholdCollector(score) {
            @Override
            public void accept(int x, int y, float value) {
                if (Rank.of(value, rule.tieBreak(x, y)) == rank && rule.hasEvidence(x, y)) {
                    mark(x, y);
                    mark(y, x);
                }
            }

            private void mark(int one, int other) {
                BitSet row = targets[one];
                if (row != null) {
                    row.set(names.code(other));
                }
            }

            @Override
            float nextFloor() {
                return score;
            }
        };
        part.regions().forEach(region -> collector.from(sweep, region));
    }
}
