package trihop.engine.internal.sweep;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;

/** What a scorer can prove about its scores, so that a sweep skips work. Each part is optional, and none changes a result. */
public interface Bounds {
    Bounds NONE = new Bounds() {};

    /** No pair of a protein from {@code source} on and one from {@code target} on scores above this. */
    @FunctionalInterface
    interface Ceiling {
        float from(int source, int target);
    }

    /** Nothing but a ceiling, which holds for edges too. */
    static Bounds of(Ceiling ceiling) {
        return new Bounds() {
            @Override
            public Ceiling ceiling(boolean edgesToo) {
                return ceiling;
            }
        };
    }

    /** These bounds with a prefilter, which is made for each query, on that query's workers. */
    default Bounds withPrefilter(Function<Workers, Prefilter> newPrefilter) {
        return new Bounds() {
            @Override
            public Ceiling ceiling(boolean edgesToo) {
                return Bounds.this.ceiling(edgesToo);
            }

            @Override
            public Prefilter prefilter(Workers workers) {
                return newPrefilter.apply(workers);
            }

            @Override
            public @Nullable Function<Floors, Filler> pruningFillers(Pass pass) {
                return Bounds.this.pruningFillers(pass);
            }
        };
    }

    /** Lets a sweep skip whole tiles. */
    default Ceiling ceiling(boolean edgesToo) {
        return (source, target) -> Float.POSITIVE_INFINITY;
    }

    /** Finds the best pairs without a sweep of all. It may itself cost a pass over the network. */
    default @Nullable Prefilter prefilter(Workers workers) {
        return null;
    }

    /** Makes faster fillers. For a pair that scores below the floors, they may write any value that is also below them. */
    default @Nullable Function<Floors, Filler> pruningFillers(Pass pass) {
        return null;
    }
}
