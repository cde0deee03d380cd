package trihop.engine.internal.method.factors;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.Map;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.SparseRows;
import trihop.engine.internal.sweep.PairScores;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.network.Network;

/**
 * A network with each class of proteins that have the same partners merged into one. With E the orthonormal rows that mark
 * the classes, A = Eᵀ B E, and so f(A) = Eᵀ f(B) E wherever f(0) = 0. In HuRI that spares two fifths of an eigenproblem's work, and
 * twins get exactly equal scores.
 */
final class Twins {
    /** B. */
    final SparseMatrix merged;

    /** A member of each class. */
    final int[] representatives;

    private final int[] classes;
    private final float[] scales;

    Twins(Network network) {
        int n = network.proteinCount();
        classes = new int[n];
        Map<IntList, Integer> byPartners = new HashMap<>();
        IntArrayList firsts = new IntArrayList();
        int[] sizes = new int[n];
        for (int x = 0; x < n; x++) {
            classes[x] =
                    byPartners.computeIfAbsent(IntArrayList.wrap(network.neighbours(x)), partners -> firsts.size());
            if (sizes[classes[x]]++ == 0) {
                firsts.add(x);
            }
        }
        representatives = firsts.toIntArray();
        scales = new float[n];
        for (int x = 0; x < n; x++) {
            scales[x] = (float) (1 / Math.sqrt(sizes[classes[x]]));
        }
        SparseRows rows = new SparseRows();
        for (int x : representatives) {
            for (int y : network.neighbours(x)) {
                if (representatives[classes[y]] == y) {
                    rows.add(classes[y], Math.sqrt((double) sizes[classes[x]] * sizes[classes[y]]));
                }
            }
            rows.endRow();
        }
        merged = rows.build();
    }

    /** The scores Eᵀ M E, from the lower triangle of M. Those smaller in size than {@code precision} become 0. */
    Scorer expand(DenseMatrix matrix, float precision) {
        return Scorer.of(PairScores.inTiles(() -> (sources, targets, count, scores) -> {
            for (int pair = 0; pair < count; pair++) {
                int x = sources[pair];
                int y = targets[pair];
                float value = matrix.get(Math.max(classes[x], classes[y]), Math.min(classes[x], classes[y]));
                scores[pair] = Math.abs(value) < precision ? 0 : scales[x] * scales[y] * value;
            }
        }));
    }
}
