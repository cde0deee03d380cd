package trihop.engine.internal.method.factors;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.learn.ModelArrays;
import trihop.engine.internal.linalg.Rows;
import trihop.engine.internal.method.DotProducts;
import trihop.engine.internal.method.TrainedMethod;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Model;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** WH + (WH)ᵀ, where A ≈ WH by least squares with W, H ≥ 0, found by coordinate descent (HALS; Cichocki and Phan 2009). */
public final class Nnmf {
    private static final TypedParameter<Integer> RANK =
            TypedParameter.count("rank", "the number of factors", 16, 1, 1024);

    public static final Method METHOD = TrainedMethod.of(
            "nnmf",
            "A nonnegative factorisation of the adjacency matrix",
            "Lee and Seung 1999",
            "rank n^2",
            Set.of(),
            List.of(RANK),
            Nnmf::fit,
            Nnmf::scorer);

    private static final String W = "w";
    private static final String H = "h";

    private static final int MAX_ROUNDS = 300;

    /** It ends when a round lowers the squared error by less than this share of what is explained. */
    private static final double SETTLED = 1e-5;

    private static final int ROWS_PER_TASK = 256;

    private Nnmf() {}

    private static Map<String, Model.Array> fit(Network network, Parameters parameters, Workers workers) {
        int rank = RANK.in(parameters);
        SparseMatrix a = network.adjacency().ones();
        float[][] w = start(a, rank, new SplittableRandom(parameters.seedOrDefault()));
        float[][] h = new float[w.length][rank];
        Workers silent = workers.silent();
        double explained = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double gain = improve(a, h, w, rank, silent) + improve(a, w, h, rank, silent);
            explained += gain;
            if (gain <= SETTLED * explained) {
                break;
            }
            workers.progress().report("Factorising", round, MAX_ROUNDS);
        }
        workers.progress().report("Factorising", MAX_ROUNDS, MAX_ROUNDS);
        return Map.of(W, ModelArrays.ofProteins(w, network), H, ModelArrays.ofProteins(h, network));
    }

    private static Scorer scorer(ModelArrays arrays, Network network, Parameters parameters, Workers workers) {
        float[][] w = arrays.perProtein(W, RANK.in(parameters));
        float[][] h = arrays.perProtein(H, RANK.in(parameters));
        return DotProducts.of(sideBySide(w, h), sideBySide(h, w), workers);
    }

    /** Columns of A, drawn so as to cover different proteins, plus noise. From noise alone two factors often settle on one module. */
    private static float[][] start(SparseMatrix a, int rank, SplittableRandom random) {
        int n = a.rowCount();
        float[][] w = new float[n][rank];
        double[] novelty = new double[n];
        Arrays.fill(novelty, 1);
        for (int k = 0; k < rank && n > 0; k++) {
            double[] merit = a.times(novelty);
            int best = 0;
            for (int x = 0; x < n; x++) {
                w[x][k] = random.nextFloat() * a.rowLength(x) / (1 + a.entryCount());
                merit[x] *= random.nextDouble(0.5, 1);
                best = merit[x] > merit[best] ? x : best;
            }
            for (int entry = a.start(best), end = a.end(best); entry < end; entry++) {
                w[a.column(entry)][k] += 1;
                novelty[a.column(entry)] /= 4;
            }
        }
        return w;
    }

    /** One pass over the factor {@code free}, with a row for each protein. Returns by how much at least the error fell. */
    private static double improve(SparseMatrix a, float[][] free, float[][] fixed, int rank, Workers workers) {
        float[][] gram = new float[rank][rank];
        for (float[] row : fixed) {
            for (int k = 0; k < rank; k++) {
                if (row[k] > 0) {
                    Rows.addMultiple(gram[k], row[k], row);
                }
            }
        }
        double[] gains = new double[Math.ceilDiv(free.length, ROWS_PER_TASK)];
        workers.inRuns("", free.length, ROWS_PER_TASK, (from, to) -> {
            float[] descent = new float[rank];
            for (int x = from; x < to; x++) {
                Rows.combine(a, x, fixed, descent);
                gains[from / ROWS_PER_TASK] += improveRow(free[x], descent, gram);
            }
        });
        return Arrays.stream(gains).sum();
    }

    private static double improveRow(float[] row, float[] descent, float[][] gram) {
        Rows.addProduct(descent, -1, row, gram);
        double gain = 0;
        for (int k = 0; k < row.length; k++) {
            float step = gram[k][k] > Float.MIN_NORMAL ? Math.max(-row[k], descent[k] / gram[k][k]) : 0;
            if (step != 0) {
                row[k] += step;
                Rows.addMultiple(descent, -step, gram[k]);
                gain += step * step * gram[k][k];
            }
        }
        return gain;
    }

    private static float[][] sideBySide(float[][] left, float[][] right) {
        float[][] both = new float[left.length][];
        for (int x = 0; x < both.length; x++) {
            both[x] = Arrays.copyOf(left[x], 2 * left[x].length);
            System.arraycopy(right[x], 0, both[x], left[x].length, right[x].length);
        }
        return both;
    }
}
