package trihop.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static trihop.engine.kernel.Panel.LANES;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/** The build runs this at every width. Results must equal the naive loops' bit for bit, so the widths agree. */
@PropertyDefaults(tries = 100)
class KernelsTest {
    private final SparseKernels kernels = SparseKernels.current();

    @Example
    void theRequestedKernelsAreInUse() {
        boolean vectors = Integer.getInteger(VectorModule.PROPERTY) != null;
        assertThat(kernels).isInstanceOf(vectors ? VectorSparseKernels.class : PlainSparseKernels.class);
    }

    @Property(seed = "1")
    void scatterAddsARankOneProduct(
            @ForAll @IntRange(min = 1, max = 70) int size, @ForAll int lanes, @ForAll long seed) {
        Random random = new Random(seed);
        SparseMatrix matrix = sparse(size, random);
        int row = random.nextInt(size);
        float[] factors = floats(LANES, random);
        IntStream.range(0, LANES).forEach(lane -> factors[lane] *= lanes >>> lane & 1);
        Panel panel = panel(size, random);
        float[] expected = panel.cells.clone();
        for (int column = 0; column < size; column++) {
            for (int lane = 0; lane < LANES; lane++) {
                expected[Panel.offset(column) + lane] += matrix.get(row, column) * factors[lane];
            }
        }
        kernels.scatter(matrix, row, factors, lanes, panel);
        assertThat(panel.cells).isEqualTo(expected);
    }

    @Property(seed = "2")
    void gatherMultipliesChosenRows(@ForAll @IntRange(min = 1, max = 70) int size, @ForAll long seed) {
        Random random = new Random(seed);
        SparseMatrix matrix = sparse(size, random);
        Panel panel = panel(size, random);
        int[] rows = random.ints(size + 2, 0, size).toArray();
        Panel expected = new Panel(size);
        for (int i = 0; i < size; i++) {
            for (int lane = 0; lane < LANES; lane++) {
                for (int column = 0; column < size; column++) {
                    expected.cells[Panel.offset(i) + lane] += matrix.get(rows[i + 2], column) * panel.get(column, lane);
                }
            }
        }
        Panel out = panel(size, random);
        kernels.gather(matrix, rows, 2, size, panel, out);
        assertThat(out.cells).isEqualTo(expected.cells);
    }

    @Property(seed = "3")
    void reachingFindsCellsAtEitherFloor(@ForAll @IntRange(max = 40) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Panel panel = panel(size, random);
        float[] laneFloors = floats(LANES, random);
        float[] rowFloors = floats(size, random);
        int[] expected = new int[size];
        for (int row = 0; row < size; row++) {
            panel.set(row, random.nextInt(LANES), rowFloors[row]);
            panel.set(row, row % LANES, laneFloors[row % LANES]);
            for (int lane = 0; lane < LANES; lane++) {
                expected[row] |= panel.get(row, lane) >= Math.min(laneFloors[lane], rowFloors[row]) ? 1 << lane : 0;
            }
        }
        int[] hits = new int[size];
        kernels.reaching(panel, size, laneFloors, rowFloors, hits);
        assertThat(hits).isEqualTo(expected);
    }

    private static SparseMatrix sparse(int size, Random random) {
        int[] offsets = new int[size + 1];
        IntStream.Builder columns = IntStream.builder();
        for (int row = 0; row < size; row++) {
            double density = random.nextDouble(-0.2, 1.1);
            int[] chosen = IntStream.range(0, size)
                    .filter(column -> random.nextDouble() < density)
                    .toArray();
            IntStream.of(chosen).forEach(columns);
            offsets[row + 1] = offsets[row] + chosen.length;
        }
        return new SparseMatrix(offsets, columns.build().toArray(), floats(offsets[size], random));
    }

    private static Panel panel(int rows, Random random) {
        Panel panel = new Panel(rows);
        System.arraycopy(floats(rows * LANES, random), 0, panel.cells, Panel.offset(0), rows * LANES);
        return panel;
    }

    private static float[] floats(int count, Random random) {
        float[] values = new float[count];
        IntStream.range(0, count).forEach(i -> values[i] = random.nextFloat());
        return values;
    }
}
