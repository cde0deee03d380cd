package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.DenseKernels.DEPTH;

import trihop.engine.internal.kernel.Panel;
import trihop.engine.sweep.Workers;

/**
 * An exact test that a partial dot product of unit profiles will end below a floor. By Cauchy–Schwarz, the blocks still
 * to come add at most the product of their lengths.
 */
public final class Cutoff {
    /** For each block and protein, the length of the profile from that block on; then zeros. */
    private final float[][] tails;

    private final float floor;

    public Cutoff(float[][] tails, float floor) {
        this.tails = tails;
        // Lowered by the most that float32 rounding can add to a sum.
        this.floor = floor - (DEPTH + tails.length + 7) * Math.ulp(1f);
    }

    public static float[][] tails(DenseMatrix matrix, Workers workers) {
        float[][] tails = new float[matrix.blocks() + 1][matrix.rows];
        workers.run("Measuring", matrix.rows, false, () -> {
            float[] piece = new float[DEPTH];
            return protein -> {
                double squares = 0;
                for (int block = matrix.blocks() - 1; block >= 0; block--) {
                    matrix.read(block, (long) protein * matrix.depth(block), piece, 0, matrix.depth(block));
                    squares += Rows.sumOfSquares(piece, matrix.depth(block));
                    tails[block][protein] = (float) Math.sqrt(squares);
                }
            };
        });
        return tails;
    }

    /** Whether any source's product with the target, in this row of sums up to {@code block}, may still reach the floor. */
    boolean mayBeReached(Panel sums, int row, int[] sources, int target, int block) {
        float[] tail = tails[block + 1];
        for (int lane = 0; lane < sources.length; lane++) {
            if (sums.get(row, lane) + tail[sources[lane]] * tail[target] >= floor) {
                return true;
            }
        }
        return false;
    }
}
