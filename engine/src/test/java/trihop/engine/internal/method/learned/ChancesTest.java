package trihop.engine.internal.method.learned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.select.PairColumns;
import trihop.engine.internal.sweep.Cells;
import trihop.engine.internal.sweep.Floors;
import trihop.engine.internal.sweep.PackedModel;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/** On a path of proteins, with a classifier that gives every pair ½. */
class ChancesTest {
    private static final int PROTEINS = 50;

    private final AtomicInteger asked = new AtomicInteger();

    @ParameterizedTest
    @ValueSource(floats = {0, 0.01f, 0.02f})
    void distantPairsStayBelowTheCeilingAndAreSkippedAboveIt(float floor) {
        NetworkBuilder builder = Network.builder();
        IntStream.range(1, PROTEINS).forEach(x -> builder.addEdge("" + (x - 1), "" + x));
        try (Network network = builder.build()) {
            Floors floors = new Floors() {
                @Override
                public float floor() {
                    return floor;
                }
            };
            Scorer scorer = Scorer.of(new PairFeatures(network, new PairList())
                    .combinedBy(() -> new Chances(new PackedModel(this::half), floors)));
            PairList pairs = new PairList();
            Names names = network.names();
            IntStream.range(2, PROTEINS).forEach(steps -> pairs.add(names.number("0"), names.number("" + steps)));

            float[] scores = PairColumns.scored(new Sweep(network, scorer, Workers.of(1)), pairs).scores[0];

            boolean skips = floor > 0.01f;
            assertThat(scores).startsWith(0.5f, 0.5f);
            for (int pair = 2; pair < scores.length; pair++) {
                assertThat(scores[pair]).isCloseTo(skips ? 0 : 0.005f / 0.51f, within(1e-8f));
            }
            assertThat(asked).hasValue(skips ? 2 : pairs.size());
        }
    }

    private void half(Cells cells, Panel[] features, Panel scores) {
        for (int row = 0; row < cells.rowCount(); row++) {
            asked.addAndGet(Integer.bitCount(cells.wanted(row)));
            for (int rest = cells.wanted(row); rest != 0; rest &= rest - 1) {
                scores.set(row, Integer.numberOfTrailingZeros(rest), 0.5f);
            }
        }
    }
}
