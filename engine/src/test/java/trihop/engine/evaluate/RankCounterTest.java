package trihop.engine.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.PairScores;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.TieKey;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.sweep.Workers;

class RankCounterTest {
    private static final int PROTEINS = 400;

    private static final TieKey BY_FIVES = new TieKey() {
        @Override
        public int of(int x, int y) {
            return (x / 5 + y) % 7 << 29;
        }

        @Override
        public boolean areAlike(int x, int other) {
            return x / 5 == other / 5;
        }
    };

    /** With many distinct scores, most are counted by their gaps. The scores have both signs, and crowd around ±1. Some tiles have one score. */
    @ParameterizedTest
    @CsvSource({"1,1,false", "3,40,false", "50,3000,true", "1000000,40,false", "1000000,20000,false", "9000,20000,true"
    })
    void eachPositiveHasTheCandidatesAboveItAndLevelWithIt(int distinct, int positives, boolean breaksTies) {
        Random random = new Random(distinct);
        float[] values = new float[distinct];
        for (int i = 1; i < distinct; i++) {
            values[i] = (float) ((i % 3 - 0.5) * Math.exp(random.nextGaussian() * (i % 2 == 0 ? 20 : 1e-4)));
        }
        float[][] scores = new float[PROTEINS][PROTEINS];
        RankingRule rule = breaksTies ? RankingRule.DEFAULT.withTieKey(BY_FIVES) : RankingRule.DEFAULT;
        List<Long> all = new ArrayList<>();
        for (int y = 0; y < PROTEINS; y++) {
            for (int x = 0; x < y; x++) {
                scores[x][y] = random.nextInt(4) == 0 ? 0 : values[random.nextInt(distinct)];
                if (x < 64 && y >= 100) {
                    scores[x][y] = values[x / 32 % distinct];
                }
                all.add(Rank.of(scores[x][y], rule.tieBreak(x, y)));
            }
        }
        long[] chosen =
                random.ints(positives, 0, all.size()).mapToLong(all::get).toArray();
        Scorer scorer = Scorer.of(PairScores.inTiles(() -> (sources, targets, count, out) -> {
                    for (int pair = 0; pair < count; pair++) {
                        out[pair] = scores[sources[pair]][targets[pair]];
                    }
                }))
                .withRule(rule);
        NetworkBuilder builder = Network.builder();
        IntStream.range(0, PROTEINS).forEach(x -> builder.protein("p" + x));
        try (Network network = builder.build()) {
            RankCounts counts = RankCounter.count(
                    new Sweep(network, scorer, Workers.of(3)), List.of(CandidatePairs.all(PROTEINS, false)), chosen);

            Map<Long, Long> sizes = all.stream().collect(Collectors.groupingBy(rank -> rank, Collectors.counting()));
            Map<Long, Long> hits =
                    Arrays.stream(chosen).boxed().collect(Collectors.groupingBy(rank -> rank, Collectors.counting()));
            List<RankCounts.Tie> expected = new ArrayList<>();
            long better = 0;
            for (long rank : new TreeSet<>(sizes.keySet()).reversed()) {
                if (hits.containsKey(rank)) {
                    expected.add(new RankCounts.Tie(
                            better, sizes.get(rank), hits.get(rank).intValue()));
                }
                better += sizes.get(rank);
            }
            assertThat(counts.ties()).isEqualTo(expected);
        }
    }
}
