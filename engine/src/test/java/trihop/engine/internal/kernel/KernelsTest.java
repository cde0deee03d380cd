package trihop.engine.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.EngineRuntime;

/** The build runs this at every width. Results must equal the naive loops' bit for bit, so the widths agree. */
@PropertyDefaults(tries = 100)
class KernelsTest {
    private final SparseKernels kernels = SparseKernels.current();

    @Example
    void theRequestedKernelsAreInUse() {
        boolean vectors = Integer.getInteger(VectorModule.PROPERTY) != null;
        assertThat(kernels).isInstanceOf(vectors ? VectorSparseKernels.class : PlainSparseKernels.class);
        assertThat(EngineRuntime.vectorWidths().values()).containsOnly(Integer.getInteger(VectorModule.PROPERTY, 0));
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
        int first = random.nextInt(size);
        for (int column = first; column < size; column++) {
            for (int lane = 0; lane < LANES; lane++) {
                expected[Panel.offset(column) + lane] += matrix.get(row, column) * factors[lane];
            }
        }
        kernels.scatter(matrix, row, matrix.entryFrom(row, first), factors, lanes, panel);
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

    @Property(seed = "4", tries = 30)
    void multiplyAddAddsAFusedProduct(@ForAll @IntRange(max = DenseKernels.DEPTH) int depth, @ForAll long seed) {
        Random random = new Random(seed);
        float[] targets = floats(DenseKernels.ROWS * DenseKernels.DEPTH, random);
        Panel sources = panel(DenseKernels.DEPTH, random);
        Panel out = panel(DenseKernels.ROWS + 2, random);
        float[] expected = out.cells.clone();
        for (int row = 0; row < DenseKernels.ROWS; row++) {
            for (int lane = 0; lane < LANES; lane++) {
                float sum = 0;
                for (int k = 0; k < depth; k++) {
                    sum = Math.fma(
                            targets[row * DenseKernels.DEPTH + k], sources.cells[DenseKernels.packed(k, lane)], sum);
                }
                expected[Panel.offset(row + 1) + lane] += sum;
            }
        }
        DenseKernels.current().multiplyAdd(targets, sources, depth, out, 1);
        assertThat(out.cells).isEqualTo(expected);
    }

    @Property(seed = "6")
    void gatherMaxTakesTheLargestOfChosenRows(@ForAll @IntRange(min = 1, max = 70) int size, @ForAll long seed) {
        Random random = new Random(seed);
        SparseMatrix matrix = sparse(size, random);
        Panel panel = panel(size, random);
        int[] rows = random.ints(size + 2, 0, size).toArray();
        Panel expected = new Panel(size);
        for (int i = 0; i < size; i++) {
            for (int lane = 0; lane < LANES; lane++) {
                for (int entry = matrix.start(rows[i + 2]); entry < matrix.end(rows[i + 2]); entry++) {
                    expected.set(i, lane, Math.max(expected.get(i, lane), panel.get(matrix.column(entry), lane)));
                }
            }
        }
        Panel out = panel(size, random);
        SetKernels.current().gatherMax(matrix, rows, 2, size, panel, out);
        assertThat(out.cells).isEqualTo(expected.cells);
    }

    @Property(seed = "7")
    void overUnionDividesByBothSizesLessTheCell(@ForAll @IntRange(min = 1, max = 70) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Panel panel = panel(size, random);
        float[] laneSizes = floats(LANES, random);
        float[] sizes = floats(size, random);
        int[] sets = random.ints(size + 2, 0, size).toArray();
        Panel expected = new Panel(size);
        for (int row = 0; row < size; row++) {
            for (int lane = 0; lane < LANES; lane++) {
                expected.set(
                        row,
                        lane,
                        panel.get(row, lane) / (laneSizes[lane] + sizes[sets[row + 2]] - panel.get(row, lane)));
            }
        }
        SetKernels.current().overUnion(panel, size, laneSizes, sizes, sets, 2);
        assertThat(panel.cells).isEqualTo(expected.cells);
    }

    @Property(seed = "8", tries = 30)
    void gatherPowersSumsAndRootsTheTerms(@ForAll @IntRange(min = 1, max = 70) int size, @ForAll long seed) {
        List<Panel[]> results = new ArrayList<>();
        for (PowerKernels form : List.of(PowerKernels.current(), new PlainPowerKernels())) {
            Random random = new Random(seed);
            SparseMatrix matrix = sparse(size, random);
            Panel panel = panel(size, random);
            float[] scales = floats(LANES, random);
            Panel[] out = Panel.several(PowerKernels.SUMS + 4, size);
            form.gatherPowers(matrix, Ascending.upTo(size), 0, size, panel, out);
            form.rootAndShare(out[PowerKernels.SQUARES], size, false, scales, scales, out[4], out[5]);
            form.rootAndShare(out[PowerKernels.FOURTHS], size, true, scales, scales, out[6], out[7]);
            double fourths = IntStream.range(0, size)
                    .mapToDouble(column -> Math.pow(matrix.get(0, column) * panel.get(column, 9), 4))
                    .sum();
            assertThat((double) out[6].get(0, 9)).isCloseTo(Math.pow(fourths, 0.25) * scales[9], within(1e-5));
            results.add(out);
        }
        assertThat(results.get(0)).usingRecursiveComparison().isEqualTo(results.get(1));
    }

    @Property(seed = "9", tries = 20)
    void aLayerSquashesMultipliesAndGates(@ForAll LayerKernels.Finish finish, @ForAll long seed) {
        List<float[]> results = new ArrayList<>();
        for (LayerKernels form : List.of(LayerKernels.current(), new PlainLayerKernels())) {
            Random random = new Random(seed);
            Panel[] inputs =
                    Stream.generate(() -> panel(LANES, random)).limit(LANES).toArray(Panel[]::new);
            float[] gains = floats(LANES, random);
            float[] offsets = new float[LANES];
            Arrays.fill(offsets, -0.15f);
            Panel squashed = new Panel(LANES);
            form.squash(inputs, 3, gains, gains, offsets, squashed);
            assertThat((double) squashed.get(5, 7))
                    .isCloseTo(
                            gains[5] * Math.log1p(gains[5] * inputs[5].get(3, 7)) / Math.log(2) - 0.15, within(0.01));
            Panel out = inputs[1];
            double before = finish == LayerKernels.Finish.ADD ? out.get(6, 20) : 0;
            int depth = 1 + random.nextInt(LANES);
            form.multiply(inputs[0], squashed, 8, depth, finish, out);
            double sum = IntStream.range(0, depth)
                    .mapToDouble(k -> inputs[0].get(6, k) * squashed.get(k, 20))
                    .sum();
            assertThat((double) out.get(6, 20))
                    .isCloseTo(before + (finish == LayerKernels.Finish.RECTIFY ? Math.max(0, sum) : sum), within(1e-5));
            form.gate(out, squashed);
            results.add(out.cells);
        }
        assertThat(results.get(0)).isEqualTo(results.get(1));
    }

    @Property(seed = "21")
    void listAboveKeepsTheWantedScoresAboveTheFloor(@ForAll @IntRange(max = 9) int rows, @ForAll long seed) {
        Random random = new Random(seed);
        Panel scores = new Panel(rows);
        IntStream.range(0, scores.cells.length).forEach(cell -> scores.cells[cell] = random.nextInt(9) - 4);
        int[] above = random.ints(rows).toArray();
        int[] expectedLevel = new int[rows];
        int[] expectedAbove = new int[rows];
        List<Integer> expected = new ArrayList<>(List.of(0, 0));
        for (int cell = 0; cell < rows * LANES; cell++) {
            float score = scores.get(cell / LANES, cell % LANES);
            int lane = above[cell / LANES] & (1 << cell);
            expectedLevel[cell / LANES] |= score == -3 ? lane : 0;
            expectedAbove[cell / LANES] |= score > -3 ? lane : 0;
            if (score > -3 && lane != 0) {
                expected.add(BucketKernels.sortable(Math.clamp(score, -1, 3)));
            }
        }
        int[] level = new int[rows];
        int[] list = new int[2 + rows * LANES];
        int size = BucketKernels.current()
                .listAbove(
                        scores, rows, -3, BucketKernels.sortable(-1), BucketKernels.sortable(3), level, above, list, 2);
        assertThat(IntStream.of(list).limit(size)).isEqualTo(expected);
        assertThat(level).isEqualTo(expectedLevel);
        assertThat(above).isEqualTo(expectedAbove);
    }

    /** The plain form meets the definition through the tests of rws. */
    @Property(seed = "5", tries = 30)
    void aRoundOfWalksHasThePlainFormsBits(@ForAll @IntRange(min = 1, max = 70) int size, @ForAll long seed) {
        List<double[]> results = new ArrayList<>();
        for (WalkKernels form : List.of(WalkKernels.current(), new PlainWalkKernels())) {
            Random random = new Random(seed);
            double[] shares = random.doubles(WalkKernels.offset(size), -1, 1)
                    .map(share -> Math.max(0, share))
                    .toArray();
            double[] next = new double[shares.length];
            double[] totals = new double[WalkKernels.LANES];
            double[] changes = new double[WalkKernels.LANES];
            form.flow(sparse(size, random), shares, 0.3, 0.6, next, totals);
            form.settle(random.doubles(size, 1, 9).toArray(), totals, shares, next, changes);
            results.add(Stream.of(next, totals, changes)
                    .flatMapToDouble(Arrays::stream)
                    .toArray());
        }
        assertThat(results.get(0)).isEqualTo(results.get(1));
    }

    @Property(seed = "10")
    void countSharedIntersectsEachBitset(
            @ForAll @IntRange(min = 1, max = 9) int length,
            @ForAll @IntRange(min = 1, max = 100) int count,
            @ForAll long seed) {
        Random random = new Random(seed);
        int[] set = random.ints(length).map(word -> word % 4 == 0 ? 0 : word).toArray();
        int[] stored = random.ints(length * 128L).toArray();
        int[] counts = random.ints(128).toArray();
        int from = random.nextInt(count + 1);
        BitKernels.current().countShared(set, stored, from, count, counts);
        assertThat(Arrays.copyOfRange(counts, from, count))
                .isEqualTo(IntStream.range(from, count)
                        .map(bitset -> IntStream.range(0, length)
                                .map(word ->
                                        Integer.bitCount(set[word] & stored[BitKernels.place(bitset, word, length)]))
                                .sum())
                        .toArray());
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
        return new CsrArrays(offsets, columns.build().toArray(), floats(offsets[size], random)).matrix();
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
