package trihop.engine.network;

/** A test of two protein numbers, which gives the same answer in either order. */
@FunctionalInterface
public interface PairTest {
    boolean holds(int x, int y);
}
