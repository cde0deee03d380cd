package trihop.engine.internal.method.factors;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import java.util.Arrays;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.sweep.Workers;

/** −½ the squared hop distances of a connected graph, centred by row and by column: the inner products of classical scaling. */
final class HopProducts {
    final DenseMatrix matrix;
    private final CsrArrays graph;
    private final int size;
    private final double[] means;

    HopProducts(SparseMatrix connected, Arena arena, Workers workers) {
        graph = connected.toArrays();
        size = graph.rowCount();
        matrix = new DenseMatrix(arena, size, size, workers);
        means = new double[size];
        workers.run("Measuring distances", Math.ceilDiv(size, LANES), false, Search::new);
        double mean = Arrays.stream(means).average().orElse(0);
        workers.run("Centring", size, false, () -> {
            float[] cells = new float[size];
            return row -> {
                matrix.getRow(row, cells);
                centre(cells, mean - means[row]);
                matrix.setRow(row, cells);
            };
        });
    }

    private void centre(float[] cells, double offset) {
        for (int column = 0; column < cells.length; column++) {
            cells[column] = (float) (cells[column] - means[column] + offset);
        }
    }

    /** A breadth-first search from a panel of proteins at once, with a bit for each (Then et al. 2014). */
    private final class Search implements Workers.Worker {
        private final float[][] rows = new float[LANES][size];
        private final double[] sums = new double[LANES];
        private final int[] seen = new int[size];
        /** For each protein in {@link #reached}, the lanes that are at it or at one of its partners. */
        private final int[] arriving = new int[size];

        private final int[] reached = new int[size + 1];
        private final int[] frontier = new int[size];
        private final int[] lanesOfFrontier = new int[size];

        @Override
        public void run(int panel) {
            int first = panel * LANES;
            int lanes = Math.min(LANES, size - first);
            Arrays.fill(seen, 0);
            Arrays.fill(sums, 0);
            for (int lane = 0; lane < lanes; lane++) {
                reached[lane] = first + lane;
                arriving[first + lane] = 1 << lane;
            }
            for (int hops = 0, count = lanes; count > 0; hops++) {
                int width = 0;
                for (int i = 0; i < count; i++) {
                    width = enter(reached[i], -0.5f * hops * hops, width);
                }
                count = 0;
                for (int i = 0; i < width; i++) {
                    count = spread(frontier[i], lanesOfFrontier[i], count);
                }
            }
            for (int lane = 0; lane < lanes; lane++) {
                matrix.setRow(first + lane, rows[lane]);
                means[first + lane] = sums[lane] / size;
            }
        }

        /** Gives the value to the lanes that are new at a protein, and returns the new width of the frontier. */
        private int enter(int protein, float value, int width) {
            int fresh = arriving[protein] & ~seen[protein];
            arriving[protein] = 0;
            if (fresh == 0) {
                return width;
            }
            seen[protein] |= fresh;
            for (int rest = fresh; rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                rows[lane][protein] = value;
                sums[lane] += value;
            }
            frontier[width] = protein;
            lanesOfFrontier[width] = fresh;
            return width + 1;
        }

        /** Returns the new number of proteins reached. */
        private int spread(int protein, int lanes, int count) {
            for (int entry = graph.offsets[protein], end = graph.offsets[protein + 1]; entry < end; entry++) {
                int partner = graph.columns[entry];
                int before = arriving[partner];
                reached[count] = partner;
                count += ~(before | -before) >>> 31;
                arriving[partner] = before | lanes;
            }
            return count;
        }
    }
}
