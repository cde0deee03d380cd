package trihop.engine.internal.method.profiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.Graph;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.internal.select.BestPairs;
import trihop.engine.internal.select.PairScope;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

@PropertyDefaults(tries = 8)
class SketchPrefilterTest {
    private static final int PROTEINS = 260;
    private static final int VALUES = 300;
    private static final Workers WORKERS = Workers.of(2);

    /** Profiles near a few directions, with some twins, some constant, and some that share nothing with the rest. */
    private static double[][] profiles(long seed) {
        Random random = new Random(seed);
        double[][] directions = Stream.generate(
                        () -> random.doubles(VALUES, -1, 1).toArray())
                .limit(4)
                .toArray(double[][]::new);
        double[][] profiles = new double[PROTEINS][];
        for (int x = 0; x < PROTEINS; x++) {
            double noise = x % 13 == 5 ? 100 : 0.05;
            double[] profile = random.doubles(VALUES, -noise, noise).toArray();
            for (double[] direction : directions) {
                double weight = random.nextGaussian();
                Arrays.setAll(profile, k -> profile[k] + weight * direction[k]);
            }
            profiles[x] = x % 13 == 6 ? profiles[x - 1] : x % 50 == 0 ? new double[VALUES] : profile;
        }
        return profiles;
    }

    @Property(seed = "1")
    void itFindsEveryPairAboveItsFloorAndFewOthers(
            @ForAll @IntRange(min = 100, max = 600) int wanted, @ForAll long seed) {
        double[][] profiles = profiles(seed);
        try (Network network = new Graph(Graph.Shape.PATH, PROTEINS, false, false, 0).network();
                Arena arena = Arena.ofShared();
                Scorer scorer = ProfileCorrelation.sketched(
                        network, Standardised.VALUES.of(profiles, VALUES, arena, WORKERS), WORKERS)) {
            Prefilter prefilter = scorer.bounds().prefilter(WORKERS);
            float floor = prefilter.firstFloor(wanted);
            PairList found = new PairList();
            assertThat(prefilter.find(floor, Integer.MAX_VALUE, found)).isTrue();

            Set<Long> expected = new HashSet<>();
            for (int y = 0; y < PROTEINS; y++) {
                for (int x = 0; x < y; x++) {
                    if (Correlation.overShared(profiles[x], profiles[y], 0) >= floor - 1e-5) {
                        expected.add(PairList.key(x, y));
                    }
                }
            }
            assertThat(expected).hasSizeBetween(wanted * 2 / 3, wanted * 3 / 2);
            assertThat(IntStream.range(0, found.size())
                            .mapToObj(pair -> PairList.key(found.source(pair), found.target(pair))))
                    .containsAll(expected)
                    .hasSizeLessThan(2 * wanted + 1000);
            assertThat(prefilter.find(floor, 10, new PairList())).isFalse();

            PairScope all = Scope.everything(network.names()).withEdges().pairs();
            PairTable filtered = BestPairs.top(new Sweep(network, scorer, WORKERS), all, wanted, 1)
                    .pairs();
            PairTable swept = BestPairs.top(new Sweep(network, scorer.withBounds(Bounds.NONE), WORKERS), all, wanted, 1)
                    .pairs();
            assertThat(filtered.columns())
                    .usingRecursiveComparison()
                    .ignoringFields("names")
                    .isEqualTo(swept.columns());
        }
    }
}
