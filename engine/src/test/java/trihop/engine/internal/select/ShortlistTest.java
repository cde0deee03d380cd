package trihop.engine.internal.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Network;
import trihop.engine.select.Ranking;
import trihop.engine.sweep.Workers;

class ShortlistTest {
    private record Offer(float score, int key, int target) {}

    @Property(seed = "1", tries = 200)
    void keepsTheBestByScoreThenKeyThenName(
            @ForAll @IntRange(min = 1, max = 60) int limit,
            @ForAll @IntRange(min = 1, max = 400) int count,
            @ForAll long seed) {
        Random random = new Random(seed);
        List<Offer> offers = new ArrayList<>();
        for (int target = 0; target < count; target++) {
            offers.add(new Offer(random.nextInt(-3, 2) / 2f, random.nextInt(-1, 2), target));
        }
        Collections.shuffle(offers, random);
        Shortlist list = new Shortlist(limit, Workers.allCores().memory());
        for (Offer offer : offers) {
            if (offer.score >= list.floor()) {
                list.offer(offer.score, offer.key, 0, offer.target);
            }
        }

        offers.sort(Comparator.comparingDouble(Offer::score)
                .thenComparing(Offer::key, Integer::compareUnsigned)
                .reversed()
                .thenComparingInt(Offer::target));
        List<Offer> best = offers.subList(0, Math.min(limit, count));
        Offer last = best.getLast();
        long tied = offers.stream()
                .filter(offer -> offer.score == last.score && offer.key == last.key)
                .count();
        int kept = (int) best.stream()
                .filter(offer -> offer.score == last.score && offer.key == last.key)
                .count();
        try (Network network = Network.builder().build()) {
            Ranking ranking = Shortlist.merge(List.of(list), new Sweep(network, List.of(), Workers.of(1)), 1);
            assertThat(IntStream.of(ranking.pairs().targetCodes()))
                    .isEqualTo(best.stream().map(Offer::target).toList());
            assertThat(ranking.cutTies())
                    .isEqualTo(tied > kept ? List.of(new Ranking.Tie(last.score, tied, kept)) : List.of());
        }
    }

    @Property(seed = "2", tries = 3)
    void threadsSortALongList(@ForAll @IntRange(min = 2, max = 5) int threads) {
        int[] scores = new Random(threads).ints(300_001, 0, 1000).toArray();
        Shortlist list = new Shortlist(Shortlist.UNLIMITED, Workers.allCores().memory());
        IntStream.range(0, scores.length).forEach(target -> list.offer((float) scores[target], 0, 0, target));
        try (Network network = Network.builder().build()) {
            assertThat(Shortlist.merge(List.of(list), new Sweep(network, List.of(), Workers.of(threads)), 1)
                            .pairs()
                            .targetCodes())
                    .isEqualTo(IntStream.range(0, scores.length)
                            .boxed()
                            .sorted(Comparator.comparingInt(target -> -scores[target]))
                            .mapToInt(target -> target)
                            .toArray());
        }
    }
}
