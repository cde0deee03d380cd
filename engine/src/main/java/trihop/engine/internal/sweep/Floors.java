package trihop.engine.internal.sweep;

/** The scores below which pairs are of no use. A floor never falls. */
public interface Floors {
    Floors NONE = new Floors() {};

    /** No pair below this is of use. */
    default float floor() {
        return Float.NEGATIVE_INFINITY;
    }

    /** Nor is a pair that is below the floors of both its proteins. */
    default float floorOf(int protein) {
        return floor();
    }
}
