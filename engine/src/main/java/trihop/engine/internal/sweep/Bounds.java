package trihop.engine.internal.sweep;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

    /** Nothing but a prefilter, which is made for each query. */
    static Bounds prefilteredBy(Supplier<Prefilter> newPrefilter) {
        return new Bounds() {
            @Override
            public Prefilter prefilter() {
                return newPrefilter.get();
            }
        };
    }

    /** Lets a sweep skip whole tiles. */
    default Ceiling ceiling(boolean edgesToo) {
        return (source, target) -> Float.POSITIVE_INFINITY;
    }

    /** Finds the best pairs without a sweep of all. It may itself cost a pass over the network. */
    default @Nullable Prefilter prefilter() {
        return null;
    }

    /** Makes fillers to use in place of the exact ones. They may give a pair that is below the floors any value below them. */
    default @Nullable Function<Floors, Filler> pruningFillers(Pass pass) {
        return null;
    }
}
