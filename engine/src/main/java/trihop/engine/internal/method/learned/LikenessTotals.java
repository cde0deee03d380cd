package trihop.engine.internal.method.learned;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.BitSet;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.PowerKernels;
import trihop.engine.internal.sweep.Sources;

/**
 * For each protein, the sums of the squares and of the fourth powers of all other proteins' likeness to it. They take two
 * whole hops to find, so the first query that finds them keeps them for the rest. Any thread may use them.
 */
final class LikenessTotals {
    private final BitSet known = new BitSet();
    private final float[] squares;
    private final float[] fourths;

    LikenessTotals(int proteins) {
        squares = new float[proteins];
        fourths = new float[proteins];
    }

    synchronized boolean areKnown(int[] proteins) {
        for (int protein : proteins) {
            if (!known.get(protein)) {
                return false;
            }
        }
        return true;
    }

    /** Takes the sources' totals from the first row of the sums of {@link PowerKernels#gatherPowers}. */
    synchronized void keep(Sources sources, Panel[] sums) {
        for (int lane = 0; lane < sources.count(); lane++) {
            int protein = sources.protein(lane);
            squares[protein] = sums[PowerKernels.SQUARES].get(0, lane);
            fourths[protein] = sums[PowerKernels.FOURTHS].get(0, lane);
            known.set(protein);
        }
    }

    /** Copies each lane's totals, raised from 0 so that they can divide. */
    synchronized void spread(Sources sources, float[] laneSquares, float[] laneFourths) {
        for (int lane = 0; lane < LANES; lane++) {
            laneSquares[lane] = Math.max(Float.MIN_NORMAL, squares[sources.protein(lane)]);
            laneFourths[lane] = Math.max(Float.MIN_NORMAL, fourths[sources.protein(lane)]);
        }
    }
}
