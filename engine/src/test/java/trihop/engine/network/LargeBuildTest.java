package trihop.engine.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.sweep.Workers;

/** Networks that are large enough for the builder to use several blocks and threads. */
class LargeBuildTest {
    private static final int PROTEINS = 1500;

    @Test
    void everyWayOfAddingEdgesGivesTheMatrixOnAnyThreads() {
        Random random = new Random(1);
        float[][] expected = new float[PROTEINS][PROTEINS];
        NetworkBuilder builder = Network.builder().keepSelfLoops(true);
        IntStream.range(0, PROTEINS).forEach(x -> builder.protein("p" + (10_000 + x)));
        for (int batch = 0; batch < 300; batch++) {
            // The last proteins stay isolated, so that the last rows are empty.
            int[] ends = random.ints(2L * random.nextInt(8000), 0, PROTEINS - 9).toArray();
            boolean weighted = batch > 100 && batch % 2 == 0;
            for (int end = 0; end < ends.length; end += 2) {
                float weight = weighted ? random.nextInt(9) / 4f : 1;
                if (weighted) {
                    builder.addEdge(ends[end], ends[end + 1], weight);
                }
                weight = Math.max(weight, expected[ends[end]][ends[end + 1]]);
                expected[ends[end]][ends[end + 1]] = weight;
                expected[ends[end + 1]][ends[end]] = weight;
            }
            builder.addEdges(ends, weighted ? 0 : ends.length / 2);
        }
        for (int threads : new int[] {1, 4}) {
            try (Network network = builder.build(Workers.of(threads))) {
                SparseMatrix a = network.adjacency();
                for (int x = 0; x < PROTEINS; x++) {
                    float[] row = new float[PROTEINS];
                    for (int entry = a.start(x); entry < a.end(x); entry++) {
                        row[network.names().code(a.column(entry))] += a.value(entry);
                    }
                    assertThat(network.neighbours(x)).isSorted();
                    assertThat(row).isEqualTo(expected[network.names().code(x)]);
                }
            }
        }
    }
}
