package trihop.bench;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.BitKernels;
import trihop.engine.internal.kernel.BucketKernels;
import trihop.engine.internal.kernel.DenseKernels;
import trihop.engine.internal.kernel.LayerKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.PowerKernels;
import trihop.engine.internal.kernel.SetKernels;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.kernel.WalkKernels;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;

/** Each leaf loop alone, on one thread and in the cache. Its answer must have the bits of its plain twin's. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
public class KernelBenchmark extends Tuned {
    @Param({
        "gather",
        "scatter",
        "reaching",
        "gatherMax",
        "overUnion",
        "listAbove",
        "multiplyAdd",
        "gatherPowers",
        "rootAndShare",
        "multiply",
        "squash",
        "gate",
        "flow",
        "flowOnes",
        "settle",
        "countShared"
    })
    public String kernel;

    /** {@code Vector} or {@code Plain}. */
    @Param("Vector")
    public String form;

    private Runnable job;

    @Setup
    public void prepare() {
        job = new Operands().job(kernel, form);
    }

    @Benchmark
    public void leaf() {
        job.run();
    }

    @TearDown
    public void verify() {
        Operands measured = new Operands();
        Operands plain = new Operands();
        measured.job(kernel, form).run();
        plain.job(kernel, "Plain").run();
        RowOracle.require(!Arrays.deepEquals(measured.results(), new Operands().results()), "the kernel did nothing");
        RowOracle.require(Arrays.deepEquals(measured.results(), plain.results()), "the two forms differ");
    }

    private static final class Operands {
        private static final int ROWS = 512;

        private final Random random = new Random(1);
        private final int[] rows = Ascending.upTo(ROWS);
        private final SparseMatrix matrix = matrix();
        private final SparseMatrix unweighted = matrix.ones();
        private final Panel[] in = Stream.generate(this::panel).limit(LANES).toArray(Panel[]::new);
        private final Panel[] out = Panel.several(PowerKernels.SUMS, ROWS);
        private final float[] factors = in[1].cells;
        private final int[][] marks = new int[3][Panel.offset(ROWS)];
        private final double[] shares = random.doubles(WalkKernels.offset(ROWS), -1, 1)
                .map(share -> Math.max(0, share))
                .toArray();
        private final double[] degrees = random.doubles(ROWS, 1, 9).toArray();
        private final double[] next = new double[shares.length];
        private final double[] totals = new double[WalkKernels.LANES];

        Object[] results() {
            return new Object[] {Stream.of(out).map(panel -> panel.cells).toArray(), marks, next, totals};
        }

        /** A kernel that works in place gets a fresh copy each time, or its values would fade to denormals. */
        Runnable job(String kernel, String form) {
            SparseKernels sparse = kernels(form, SparseKernels.class);
            SetKernels set = kernels(form, SetKernels.class);
            BucketKernels bucket = kernels(form, BucketKernels.class);
            DenseKernels dense = kernels(form, DenseKernels.class);
            PowerKernels power = kernels(form, PowerKernels.class);
            LayerKernels layer = kernels(form, LayerKernels.class);
            WalkKernels walk = kernels(form, WalkKernels.class);
            BitKernels bit = kernels(form, BitKernels.class);
            int[] bits = random.ints(16).toArray();
            int[] stored = random.ints(16 * ROWS).toArray();
            float[] ones = new float[ROWS];
            Arrays.fill(ones, 1);
            int low = BucketKernels.sortable(0.1f);
            int high = BucketKernels.sortable(1);
            return switch (kernel) {
                case "gather" -> () -> sparse.gather(matrix, rows, 0, ROWS, in[0], out[0]);
                case "scatter" ->
                    () -> {
                        for (int row : rows) {
                            sparse.scatter(matrix, row, matrix.start(row), ones, -1, out[0]);
                        }
                    };
                case "reaching" -> () -> sparse.reaching(in[0], ROWS, ones, factors, marks[0]);
                case "gatherMax" -> () -> set.gatherMax(matrix, rows, 0, ROWS, in[0], out[0]);
                case "overUnion" -> () -> set.overUnion(copy(ROWS), ROWS, ones, ones, rows, 0);
                case "listAbove" ->
                    () -> {
                        Arrays.fill(marks[1], 0, ROWS, -1);
                        bucket.listAbove(in[0], ROWS, 0, low, high, marks[0], marks[1], marks[2], 0);
                    };
                case "multiplyAdd" -> () -> dense.multiplyAdd(factors, in[0], DenseKernels.DEPTH, out[0], 0);
                case "gatherPowers" -> () -> power.gatherPowers(matrix, rows, 0, ROWS, in[0], out);
                case "rootAndShare" -> () -> power.rootAndShare(in[0], ROWS, true, ones, ones, out[0], out[1]);
                case "multiply" ->
                    () -> layer.multiply(in[0], in[1], LANES, LANES, LayerKernels.Finish.RECTIFY, out[0]);
                case "squash" -> () -> layer.squash(in, 0, ones, ones, ones, out[0]);
                case "gate" -> () -> layer.gate(copy(LANES), in[1]);
                case "flow" -> () -> walk.flow(matrix, shares, 0.01, 0.02, next, totals);
                case "flowOnes" -> () -> walk.flow(unweighted, shares, 0.01, 0.02, next, totals);
                case "settle" ->
                    () -> {
                        System.arraycopy(shares, 0, next, 0, next.length);
                        walk.settle(degrees, degrees, shares, next, totals);
                    };
                case "countShared" -> () -> bit.countShared(bits, stored, 0, ROWS, marks[0]);
                default -> throw new IllegalArgumentException("no kernel " + kernel);
            };
        }

        private Panel copy(int count) {
            System.arraycopy(in[0].cells, 0, out[0].cells, 0, Panel.offset(count));
            return out[0];
        }

        private SparseMatrix matrix() {
            try (Network network = DuplicationModel.DEFAULT.grow(ROWS, 1)) {
                return network.adjacency().plusIdentity();
            }
        }

        private Panel panel() {
            Panel panel = new Panel(ROWS);
            for (int cell = 0; cell < panel.cells.length; cell++) {
                panel.cells[cell] = random.nextFloat();
            }
            return panel;
        }

        /** The engine itself only hands out the form that it has chosen. */
        private static <K> K kernels(String form, Class<K> family) {
            try {
                var constructor = Class.forName(family.getPackageName() + "." + form + family.getSimpleName())
                        .getDeclaredConstructor();
                constructor.setAccessible(true);
                return family.cast(constructor.newInstance());
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException("no form " + form, e);
            }
        }
    }
}
