package trihop.engine.internal.method.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.method.neighbours.Jc;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.Ceilings;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/** AJ + JA: the summed likeness of each protein to the other's partners. */
public final class Sim {
    public static final Method METHOD = new Method(
            "sim",
            "The summed likeness of each protein to the other's partners",
            "Chen et al. 2020",
            "n m",
            Set.of(Method.Trait.CANDIDATES_ONLY, Method.Trait.QUICK),
            (network, parameters, workers) -> prepare(network));

    private Sim() {}

    private static Scorer prepare(Network network) {
        SimilarPartners.Gather sum = (matrix, rows, from, count, panel, out) ->
                SparseKernels.current().gather(matrix, rows, from, count, panel, out);
        return Scorer.of(new SimilarPartners(network, sum)).withPrefilter(workers -> prefilter(network, workers));
    }

    /** By Cauchy–Schwarz, H(x, y) ≤ r_x √k_y, where r_x is the length of row x of J. */
    private static Prefilter prefilter(Network network, Workers workers) {
        SparseMatrix a = network.adjacency();
        double[] lengths = rowLengthsOfJaccard(network, workers);
        double[] roots = Ceilings.fromEachOn(a, x -> Math.sqrt(a.rowLength(x)));
        double[] longest = Ceilings.fromEachOn(a, x -> lengths[x]);
        return new Prefilter() {
            @Override
            public float firstFloor(int wanted) {
                return (float) (longest[0] * roots[0] / 2);
            }

            @Override
            public boolean find(float floor, int limit, PairList found) {
                for (int x = 0; x < lengths.length && found.size() <= limit; x++) {
                    for (int y = x + 1;
                            y < lengths.length && lengths[x] * roots[y] + longest[y] * roots[x] >= floor;
                            y++) {
                        if (lengths[x] * roots[y] + lengths[y] * roots[x] >= floor) {
                            found.add(x, y);
                        }
                    }
                }
                return found.size() <= limit;
            }
        };
    }

    /** Without the diagonal, which only an edge would gather. Rounded up, so that the order of the sums is no matter. */
    private static double[] rowLengthsOfJaccard(Network network, Workers workers) {
        int n = network.proteinCount();
        List<double[]> sumsOfThreads = Collections.synchronizedList(new ArrayList<>());
        new Sweep(network, new Jc(network).scorer(), workers).run(CandidatePairs.all(n, true), () -> {
            double[] squares = new double[n];
            sumsOfThreads.add(squares);
            return tile -> addSquares(tile, squares);
        });
        double[] lengths = new double[n];
        Arrays.setAll(
                lengths,
                x -> 1.0001
                        * Math.sqrt(sumsOfThreads.stream()
                                .mapToDouble(squares -> squares[x])
                                .sum()));
        return lengths;
    }

    private static void addSquares(Tile tile, double[] squares) {
        for (int row = 0; row < tile.rowCount(); row++) {
            double sum = 0;
            for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                double value = tile.scores(0).get(row, lane);
                squares[tile.sources().protein(lane)] += value * value;
                sum += value * value;
            }
            squares[tile.target(row)] += sum;
        }
    }
}
