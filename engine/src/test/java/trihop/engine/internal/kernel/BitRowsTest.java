package trihop.engine.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trihop.engine.Graph;
import trihop.engine.network.Network;

class BitRowsTest {
    /** A clique has full words, and the others have intersections that straddle two words. */
    @ParameterizedTest
    @CsvSource({"CLIQUE,64", "CLIQUE,129", "DENSE,63", "DENSE,250", "HUBS,200", "STAR,128"})
    void theLongRowsHaveTheNetworksEdges(Graph.Shape shape, int size) {
        Graph graph = new Graph(shape, size, false, true, 4);
        try (Network network = graph.network()) {
            int[] codes = IntStream.range(0, size).map(network.names()::code).toArray();
            int[][] partners = IntStream.range(0, size)
                    .mapToObj(x -> IntStream.range(0, size)
                            .filter(y -> graph.a[codes[x]][codes[y]] > 0)
                            .toArray())
                    .toArray(int[][]::new);
            BitRows rows = network.hubRows();
            int bitsetBytes = Long.BYTES * Math.ceilDiv(size, Long.SIZE);
            assertThat((long) rows.count)
                    .isPositive()
                    .isEqualTo(Arrays.stream(partners)
                            .filter(row -> Integer.BYTES * row.length >= bitsetBytes)
                            .count());

            for (int within = 0; within < rows.count; within++) {
                int hub = within;
                assertThat(IntStream.range(0, size)
                                .filter(y -> rows.get(hub, y))
                                .toArray())
                        .isEqualTo(partners[hub]);
                // It is reused, so it comes with the bits of the last row.
                long[] out = new long[partners[hub].length / Long.SIZE + 1];
                BitRows.Mask mask = rows.mask(hub);
                for (int row = 0; row < rows.count; row++) {
                    BitSet expected = new BitSet();
                    for (int place = 0; place < partners[hub].length; place++) {
                        expected.set(place, graph.a[codes[row]][codes[partners[hub][place]]] > 0);
                    }
                    mask.intersect(row, out);
                    assertThat(BitSet.valueOf(out)).isEqualTo(expected);
                }
            }
        }
    }
}
