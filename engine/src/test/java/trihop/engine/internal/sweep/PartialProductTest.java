package trihop.engine.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trihop.engine.Graph;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.Network;

class PartialProductTest {
    private static final int PROTEINS = 200;

    /** Every step-th column is needed. The values are not symmetric, though the entries are. */
    @ParameterizedTest
    @CsvSource({"50,1,4", "50,200,4", "2,200,100", "2,1,200", "1,200,200"})
    void leavesOutColumnsWhereThatPaysAndKeepsTheBitsOfTheRest(int step, int sourceCount, int columnsKept) {
        try (Network network = new Graph(Graph.Shape.HUBS, PROTEINS, true, true, 1).network()) {
            SparseMatrix first = network.adjacency().scaleColumns(u -> 1 / (u + 3.0));
            SparseMatrix second = network.adjacency().scaleColumns(v -> Math.sqrt(v + 2));
            int[] needed = IntStream.rangeClosed(1, PROTEINS / step)
                    .map(i -> i * step - 1)
                    .toArray();
            PartialProduct product = new PartialProduct(first, second, sourceCount, needed);
            assertThat(product.columns).hasSize(columnsKept).contains(needed);
            assertThat(IntStream.range(0, PROTEINS).filter(product::has).toArray())
                    .isEqualTo(product.columns);

            PartialProduct.Multiplier multiplier = product.new Multiplier();
            Sources sources = new Sources(network);
            for (int panel : new int[] {0, 6, 2}) {
                sources.load(Ascending.upTo(PROTEINS), panel);
                multiplier.compute(sources, 0);
                for (int lane = 0; lane < sources.count(); lane++) {
                    float[] expected = rowOfProduct(first, second, sources.protein(lane), product.columns);
                    float[] inLane = new float[columnsKept];
                    for (int row = 0; row < inLane.length; row++) {
                        inLane[row] = multiplier.panel.get(row, lane);
                    }
                    float[] alone = new float[columnsKept];
                    product.addRow(sources.protein(lane), alone);
                    assertThat(inLane).isEqualTo(expected);
                    assertThat(alone).isEqualTo(expected);
                }
            }
        }
    }

    private static float[] rowOfProduct(SparseMatrix first, SparseMatrix second, int x, int[] columns) {
        float[] row = new float[columns.length];
        for (int place = 0; place < columns.length; place++) {
            for (int u = 0; u < PROTEINS; u++) {
                row[place] += first.get(x, u) * second.get(u, columns[place]);
            }
        }
        return row;
    }
}
