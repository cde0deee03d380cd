package trihop.engine.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.paths.Ceilings;
import trihop.engine.sweep.Candidates;
import trihop.engine.sweep.Screen;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/** AJ + JA: the summed likeness of each protein to the other's partners. */
final class Sim extends SimilarPartners {
    static final Method METHOD = new Method(
            "sim",
            "The summed likeness of each protein to the other's partners",
            "Chen et al. 2020",
            "n m",
            Set.of(Method.Trait.CANDIDATES_ONLY, Method.Trait.QUICK),
            (network, parameters, workers) -> new Sim(network, workers));

    private Sim(Network network, Workers workers) {
        super(network, workers);
    }

    @Override
    void gather(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out) {
        SparseKernels.current().gather(matrix, rows, from, count, panel, out);
    }

    /** By Cauchy–Schwarz, H(x, y) ≤ r_x √k_y, where r_x is the length of row x of J. */
    @Override
    public Screen screen() {
        double[] lengths = rowLengthsOfJaccard();
        double[] roots = Ceilings.fromEachOn(a, x -> Math.sqrt(a.rowLength(x)));
        double[] longest = Ceilings.fromEachOn(a, x -> lengths[x]);
        return new Screen() {
            @Override
            public float firstFloor() {
                return (float) (longest[0] * roots[0] / 2);
            }

            @Override
            public boolean findLeads(float floor, int limit, PairList leads) {
                for (int x = 0; x < lengths.length && leads.size() <= limit; x++) {
                    for (int y = x + 1;
                            y < lengths.length && lengths[x] * roots[y] + longest[y] * roots[x] >= floor;
                            y++) {
                        if (lengths[x] * roots[y] + lengths[y] * roots[x] >= floor) {
                            leads.add(x, y);
                        }
                    }
                }
                return leads.size() <= limit;
            }
        };
    }

    /** Without the diagonal, which only an edge would gather. Rounded up, so that the order of the sums is no matter. */
    private double[] rowLengthsOfJaccard() {
        List<double[]> sumsOfThreads = Collections.synchronizedList(new ArrayList<>());
        new Sweep(network, jaccard, workers).run(Candidates.all(a.rowCount(), true), () -> {
            double[] squares = new double[a.rowCount()];
            sumsOfThreads.add(squares);
            return tile -> addSquares(tile, squares);
        });
        double[] lengths = new double[a.rowCount()];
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
