package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The small jobs of a {@link Warmup}. They take every branch of each kernel, so that the compiled code stays valid. */
final class WarmupWorkloads {
    private static final int ROWS = 24;

    private WarmupWorkloads() {}

    static List<Consumer<SparseKernels>> sparse() {
        SparseMatrix matrix = lowerTriangle();
        int[] rows = new int[ROWS];
        Arrays.setAll(rows, row -> row);
        float[] factors = new float[LANES];
        Panel panel = new Panel(ROWS);
        Panel out = new Panel(ROWS);
        return List.of(
                kernels -> {
                    for (int row : rows) {
                        kernels.scatter(matrix, row, matrix.start(row), factors, row % 8 == 7 ? 1 : 0xffff, panel);
                    }
                },
                kernels -> inPairs(from -> kernels.gather(matrix, rows, from, 2, panel, out)),
                kernels -> {
                    for (int count = 1; count <= ROWS; count += 8) {
                        kernels.reaching(out, count, factors, factors, new int[ROWS]);
                    }
                });
    }

    static List<Consumer<SetKernels>> set() {
        SparseMatrix matrix = lowerTriangle();
        int[] rows = new int[ROWS];
        Arrays.setAll(rows, row -> row);
        float[] sizes = new float[LANES];
        Arrays.fill(sizes, 1);
        Panel panel = new Panel(ROWS);
        Panel out = new Panel(ROWS);
        return List.of(
                kernels -> kernels.overUnion(panel, ROWS, sizes, sizes, rows, 0),
                kernels -> inPairs(from -> kernels.gatherMax(matrix, rows, from, 2, panel, out)));
    }

    static List<Consumer<BucketKernels>> bucket() {
        Panel scores = new Panel(ROWS);
        int[] lanes = new int[ROWS];
        int[] list = new int[scores.cells.length];
        return List.of(kernels -> {
            for (int count = 1; count <= ROWS; count += 8) {
                Arrays.fill(lanes, -1);
                kernels.listAbove(scores, count, -1, 0, 1, new int[ROWS], lanes, list, 0);
            }
        });
    }

    static List<Consumer<PowerKernels>> power() {
        SparseMatrix matrix = lowerTriangle();
        int[] rows = Ascending.upTo(ROWS);
        Panel[] panels = Panel.several(PowerKernels.SUMS + 1, ROWS);
        float[] ones = new float[LANES];
        Arrays.fill(ones, 1);
        return List.of(
                kernels ->
                        inPairs(from -> kernels.gatherPowers(matrix, rows, from, 2, panels[PowerKernels.SUMS], panels)),
                kernels -> {
                    for (int count = 1; count <= ROWS; count += 4) {
                        kernels.rootAndShare(panels[0], count, count % 8 == 1, ones, ones, panels[1], panels[2]);
                    }
                });
    }

    static List<Consumer<LayerKernels>> layer() {
        Panel[] panels = Panel.several(LANES, LANES);
        float[] zeros = new float[LANES];
        return List.of(
                kernels -> {
                    for (LayerKernels.Finish finish : LayerKernels.Finish.values()) {
                        kernels.multiply(
                                panels[0],
                                panels[1],
                                8,
                                finish == LayerKernels.Finish.STORE ? LayerKernels.ROWS : LANES,
                                finish,
                                panels[2]);
                    }
                },
                kernels -> kernels.squash(panels, 0, zeros, zeros, zeros, panels[3]),
                kernels -> kernels.gate(panels[4], panels[5]));
    }

    static List<Consumer<DenseKernels>> dense() {
        float[] targets = new float[DenseKernels.ROWS * DenseKernels.DEPTH];
        Panel sources = new Panel(DenseKernels.DEPTH);
        Panel out = new Panel(DenseKernels.ROWS);
        return List.of(kernels -> {
            for (int depth : new int[] {1, 3, 12}) {
                kernels.multiplyAdd(targets, sources, depth, out, 0);
            }
        });
    }

    static List<Consumer<WalkKernels>> walk() {
        SparseMatrix matrix = lowerTriangle();
        SparseMatrix ones = matrix.ones();
        double[] shares = new double[WalkKernels.offset(ROWS)];
        double[] next = shares.clone();
        double[] perLane = new double[WalkKernels.LANES];
        double[] degrees = new double[ROWS];
        Arrays.fill(degrees, 1);
        return List.of(
                kernels -> kernels.flow(matrix, shares, 1, 1, next, perLane),
                kernels -> kernels.flow(ones, shares, 1, 1, next, perLane),
                kernels -> kernels.settle(degrees, perLane, shares, next, perLane));
    }

    static List<Consumer<BitKernels>> bit() {
        int[] set = {1, 0, 1, 1};
        int[] words = new int[set.length * 2 * BitKernels.GROUP];
        int[] counts = new int[2 * BitKernels.GROUP];
        return List.of(kernels -> {
            for (int from = 0; from < counts.length; from += 8) {
                kernels.countShared(set, words, from, counts.length, counts);
            }
        });
    }

    /** Goes through the rows in many calls, because the JIT counts those. */
    private static void inPairs(IntConsumer fromRow) {
        for (int from = 0; from < ROWS; from += 2) {
            fromRow.accept(from);
        }
    }

    private static SparseMatrix lowerTriangle() {
        int[] offsets = new int[ROWS + 1];
        int[] columns = new int[ROWS * (ROWS - 1) / 2];
        for (int row = 0; row < ROWS; row++) {
            offsets[row + 1] = offsets[row] + row;
            for (int column = 0; column < row; column++) {
                columns[offsets[row] + column] = column;
            }
        }
        return new CsrArrays(offsets, columns, new float[columns.length]).matrix();
    }
}
