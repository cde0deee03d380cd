package trihop.engine.internal.sweep;

import org.jspecify.annotations.Nullable;
import trihop.engine.network.PairTest;

/**
 * Which pairs may enter a ranked list, and how equal scores are ordered.
 *
 * @param leastEvidence the least score that is evidence for a pair
 * @param support fails for a pair that rests on too little, whatever its score
 */
public record RankingRule(
        float leastEvidence,
        @Nullable PairTest support,
        @Nullable TieKey tieKey) {
    /** Every positive score is evidence, and ties go by name. */
    public static final RankingRule DEFAULT = new RankingRule(Float.MIN_VALUE, null, null);

    public RankingRule withSupport(PairTest test) {
        return new RankingRule(leastEvidence, test, tieKey);
    }

    public RankingRule withTieKey(TieKey key) {
        return new RankingRule(leastEvidence, support, key);
    }

    public boolean hasEvidence(int source, int target) {
        return support == null || support.holds(source, target);
    }

    public boolean breaksTies() {
        return tieKey != null;
    }

    public int tieBreak(int source, int target) {
        return tieKey == null ? 0 : tieKey.of(source, target);
    }
}
