package trihop.engine.internal.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.method.Model;
import trihop.engine.sweep.Workers;

/**
 * A method prepared for one network.
 *
 * @param scores the exact scores; they are all that a combination of scorers uses
 * @param bounds what lets a sweep skip work when this scorer ranks
 * @param warnings what users should know about the preparation
 * @param model what a trained method learnt
 * @param release frees what the scorer holds
 */
public record Scorer(
        TileScores scores,
        Bounds bounds,
        RankingRule rule,
        List<String> warnings,
        @Nullable Model model,
        Runnable release)
        implements AutoCloseable {
    public static Scorer of(TileScores scores) {
        return new Scorer(scores, Bounds.NONE, RankingRule.DEFAULT, List.of(), null, () -> {});
    }

    /** Builds a scorer that needs a resource, which is released when the scorer is closed or if it cannot be built. */
    public static Scorer holding(Runnable releaseResource, Supplier<Scorer> build) {
        try {
            Scorer scorer = build.get();
            return new Scorer(scorer.scores, scorer.bounds, scorer.rule, scorer.warnings, scorer.model, () -> {
                scorer.close();
                releaseResource.run();
            });
        } catch (RuntimeException | Error e) {
            releaseResource.run();
            throw e;
        }
    }

    /** Prepares a scorer for each item. If one fails, the earlier ones are closed. */
    public static <T> List<Scorer> forEach(List<T> items, Function<T, Scorer> prepare) {
        List<Scorer> scorers = new ArrayList<>();
        try {
            for (T item : items) {
                scorers.add(prepare.apply(item));
            }
            return scorers;
        } catch (RuntimeException | Error e) {
            scorers.forEach(Scorer::close);
            throw e;
        }
    }

    public Scorer withBounds(Bounds others) {
        return new Scorer(scores, others, rule, warnings, model, release);
    }

    public Scorer withPrefilter(Function<Workers, Prefilter> newPrefilter) {
        return withBounds(bounds.withPrefilter(newPrefilter));
    }

    public Scorer withModel(Model trained) {
        return new Scorer(scores, bounds, rule, warnings, trained, release);
    }

    public Scorer withRule(RankingRule other) {
        return new Scorer(scores, bounds, other, warnings, model, release);
    }

    public Scorer withWarnings(List<String> further) {
        return new Scorer(
                scores,
                bounds,
                rule,
                Stream.concat(warnings.stream(), further.stream()).toList(),
                model,
                release);
    }

    /** This scorer for a borrower, whose close must not free what the owner holds. */
    public Scorer withRelease(Runnable other) {
        return new Scorer(scores, bounds, rule, warnings, model, other);
    }

    @Override
    public void close() {
        release.run();
    }
}
