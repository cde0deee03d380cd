package trihop.engine.internal.method.profiles;

import trihop.engine.internal.sweep.PairScores;
import trihop.engine.internal.sweep.Scorer;

/** The conditions in which each protein was measured, as bits. As a scorer, it counts those that two proteins share. */
public final class Detections {
    private final int words;
    private final long[] bits;

    /** NaN marks a missing value, and so does 0 if {@code zeroIsGap}. */
    public Detections(double[][] profiles, int conditions, boolean zeroIsGap) {
        words = Math.ceilDiv(conditions, Long.SIZE);
        bits = new long[Math.multiplyExact(profiles.length, words)];
        for (int protein = 0; protein < profiles.length; protein++) {
            for (int k = 0; k < conditions; k++) {
                double value = profiles[protein][k];
                boolean gap = Double.isNaN(value) || (zeroIsGap && value == 0);
                bits[protein * words + k / Long.SIZE] |= (gap ? 0L : 1L) << k;
            }
        }
    }

    public int shared(int x, int y) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(bits[x * words + word] & bits[y * words + word]);
        }
        return count;
    }

    public Scorer scorer() {
        return Scorer.of(PairScores.inTiles(() -> (sources, targets, count, scores) -> {
            for (int pair = 0; pair < count; pair++) {
                scores[pair] = shared(sources[pair], targets[pair]);
            }
        }));
    }
}
