package trihop.engine.internal.method.factors;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import org.apache.commons.numbers.gamma.Digamma;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.Rows;

/**
 * One fit of a stochastic block model by variational Bayes: Bernoulli edges, a Beta(½, 1) prior on each density and a flat one
 * on the blocks' sizes. Proteins are updated one at a time, since all at once they would oscillate.
 */
final class BlockModel {
    private static final double PRIOR_EDGES = 0.5;
    private static final double PRIOR_GAPS = 1;
    private static final int MAX_ROUNDS = 100;

    /** It ends when a round raises the evidence by less than this share. */
    private static final double SETTLED = 1e-5;

    /** A membership below e to this is 0, which spares the work on it. */
    private static final double NEGLIGIBLE = -16;

    final float[][] memberships;

    private final SparseMatrix a;
    private final int blocks;
    private final double[] sizes;

    // The posterior's parameters for each pair of blocks.
    private final double[][] edges;
    private final double[][] gaps;
    private double evidence;

    /** @param a with 0 on the diagonal */
    BlockModel(SparseMatrix a, int blocks, long seed) {
        this.a = a;
        this.blocks = blocks;
        memberships = new float[a.rowCount()][blocks];
        sizes = new double[blocks];
        edges = new double[blocks][blocks];
        gaps = new double[blocks][blocks];
        start(new SplittableRandom(seed));
        updateBlocks();
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double before = evidence;
            updateProteins();
            updateBlocks();
            if (evidence - before <= SETTLED * Math.abs(evidence)) {
                break;
            }
        }
    }

    /** The lower bound on the log of the network's probability, up to a constant. */
    double evidence() {
        return evidence;
    }

    /** Θ: the chance of an edge for each pair of blocks. */
    float[][] densities() {
        return table((k, l) -> edges[k][l] / (edges[k][l] + gaps[k][l]));
    }

    /** Random labels, passed on over two hops so that proteins with the same partners start alike. Noise alone would fade to one block. */
    private void start(SplittableRandom random) {
        float[][] labels = new float[memberships.length][blocks];
        for (float[] row : labels) {
            for (int k = 0; k < blocks; k++) {
                row[k] = (float) random.nextGaussian();
            }
        }
        for (int hop = 0; hop < 2; hop++) {
            float[][] passed = new float[labels.length][blocks];
            for (int x = 0; x < labels.length; x++) {
                Rows.combine(a, x, labels, passed[x]);
            }
            labels = passed;
        }
        double[] total = new double[blocks];
        for (float[] row : labels) {
            Arrays.setAll(total, k -> total[k] + row[k]);
        }
        // What the degrees alone would pass on is taken out, or the label of the hubs would win everywhere.
        double[] reach = a.times(a.rowSums());
        double volume = Math.max(1, Arrays.stream(reach).sum());
        for (int x = 0; x < labels.length; x++) {
            int best = 0;
            for (int k = 1; k < blocks; k++) {
                best = labels[x][k] - labels[x][best] > reach[x] / volume * (total[k] - total[best]) ? k : best;
            }
            memberships[x][best] = 1;
        }
    }

    private void updateBlocks() {
        double[][] joined = new double[blocks][blocks];
        double[][] own = new double[blocks][blocks];
        float[] partners = new float[blocks];
        Arrays.fill(sizes, 0);
        evidence = 0;
        for (int x = 0; x < memberships.length; x++) {
            float[] mine = memberships[x];
            Rows.combine(a, x, memberships, partners);
            for (int k = 0; k < blocks; k++) {
                if (mine[k] > 0) {
                    sizes[k] += mine[k];
                    evidence -= mine[k] * StrictMath.log(mine[k]);
                    for (int l = 0; l < blocks; l++) {
                        joined[k][l] += (double) mine[k] * partners[l];
                        own[k][l] += (double) mine[k] * mine[l];
                    }
                }
            }
        }
        for (int k = 0; k < blocks; k++) {
            for (int l = 0; l < blocks; l++) {
                double once = k == l ? 0.5 : 1;
                edges[k][l] = PRIOR_EDGES + once * joined[k][l];
                gaps[k][l] = PRIOR_GAPS + once * Math.max(0, sizes[k] * sizes[l] - own[k][l] - joined[k][l]);
                evidence += l <= k ? LogBeta.value(edges[k][l], gaps[k][l]) : 0;
            }
            evidence += LogGamma.value(1 + sizes[k]);
        }
    }

    private void updateProteins() {
        float[][] logOdds = table((k, l) -> Digamma.value(edges[k][l]) - Digamma.value(gaps[k][l]));
        float[][] logGap = table((k, l) -> Digamma.value(gaps[k][l]) - Digamma.value(edges[k][l] + gaps[k][l]));
        double[] logShare =
                Arrays.stream(sizes).map(size -> Digamma.value(1 + size)).toArray();
        float[] partners = new float[blocks];
        float[] others = new float[blocks];
        float[] logs = new float[blocks];
        for (int x = 0; x < memberships.length; x++) {
            float[] mine = memberships[x];
            for (int k = 0; k < blocks; k++) {
                sizes[k] -= mine[k];
                others[k] = (float) sizes[k];
                logs[k] = (float) logShare[k];
            }
            Rows.combine(a, x, memberships, partners);
            Rows.addProduct(logs, 1, partners, logOdds);
            Rows.addProduct(logs, 1, others, logGap);
            softmax(logs, mine);
            for (int k = 0; k < blocks; k++) {
                sizes[k] += mine[k];
            }
        }
    }

    private static void softmax(float[] logs, float[] shares) {
        float largest = Float.NEGATIVE_INFINITY;
        for (float log : logs) {
            largest = Math.max(largest, log);
        }
        float sum = 0;
        for (int k = 0; k < logs.length; k++) {
            shares[k] = logs[k] - largest < NEGLIGIBLE ? 0 : (float) StrictMath.exp(logs[k] - largest);
            sum += shares[k];
        }
        for (int k = 0; k < logs.length; k++) {
            shares[k] /= sum;
        }
    }

    private float[][] table(ToDoubleBiFunction<Integer, Integer> cell) {
        float[][] table = new float[blocks][blocks];
        for (int k = 0; k < blocks; k++) {
            for (int l = 0; l < blocks; l++) {
                table[k][l] = (float) cell.applyAsDouble(k, l);
            }
        }
        return table;
    }
}
