package trihop.engine.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import trihop.engine.Graph;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.SparseMatrix;

class NetworkTest {
    @Provide
    Arbitrary<Graph> graphs() {
        return Graph.awkward();
    }

    @Property(seed = "1", tries = 60)
    void storesTheMatrixByFallingDegreeThenName(@ForAll("graphs") Graph graph) {
        try (Network network = graph.network()) {
            Names names = network.names();
            SparseMatrix adjacency = network.adjacency();
            for (int x = 0; x < graph.size(); x++) {
                double[] row = graph.a[names.code(x)];
                assertThat(names.find(Graph.name(names.code(x)))).hasValue(x);
                assertThat(network.degree(x))
                        .isEqualTo(Arrays.stream(row).filter(w -> w > 0).count());
                for (int y = 0; y < graph.size(); y++) {
                    assertThat(adjacency.get(x, y)).isEqualTo((float) row[names.code(y)]);
                    assertThat(network.hasEdge(x, y)).isEqualTo(row[names.code(y)] > 0);
                }
                if (x > 0) {
                    int drop = network.degree(x - 1) - network.degree(x);
                    assertThat(drop > 0 || (drop == 0 && names.code(x - 1) < names.code(x)))
                            .isTrue();
                }
            }
        }
    }

    @Example
    void repeatsKeepTheLargestWeightAndLoopsOnlyTheirProtein() {
        NetworkBuilder builder =
                Network.builder().addEdge("A", "B", 0.2).addEdge("B", "A", 0.7).addEdge("A", "B", 0.5);
        try (Network network = builder.addEdge("C", "C", 1).addEdge("C", "D", 0).build()) {
            assertThat(network.names().sorted()).containsExactly("A", "B", "C", "D");
            assertThat(network.adjacency().toArrays().values).containsExactly(0.7f, 0.7f);
            assertThat(NetworkShape.of(network)).isEqualTo(new NetworkShape(2, 3, 2, 0.5, 0.5, 1));
        }
    }

    @Example
    void weightsMustBeFiniteAndNotNegative() {
        for (double weight : new double[] {-1, Double.NaN, 1e10}) {
            assertThatThrownBy(() -> Network.builder().addEdge("A", "B", weight))
                    .isInstanceOf(RefusedException.class);
        }
    }

    @Example
    void duplicationHasTheShapesThatItsExtremesImply() {
        try (Network clique = new DuplicationModel(0, 1).grow(20, 5);
                Network oneEdge = new DuplicationModel(1, 0).grow(20, 5);
                Network tree = new DuplicationModel(1, 1).grow(20, 5)) {
            assertThat(clique.edgeCount()).isEqualTo(190);
            assertThat(oneEdge.edgeCount()).isOne();
            assertThat(tree.edgeCount()).isEqualTo(19);
            assertThat(NetworkShape.of(tree).components()).isOne();
        }
    }

    @Example
    void theExampleIsHurisSize() {
        try (Network example = DuplicationModel.example()) {
            assertThat(example.proteinCount()).isEqualTo(8272);
            assertThat(example.edgeCount()).isBetween(47_000, 57_000);
        }
    }
}
