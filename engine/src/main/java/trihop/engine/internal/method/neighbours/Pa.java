package trihop.engine.internal.method.neighbours;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Set;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.TieKey;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.method.Method;
import trihop.engine.network.Network;

/** Preferential attachment, k_x k_y. It knows only the degrees, so it is the control for every other method. */
public final class Pa implements TileScores, TieKey {
    public static final Method METHOD = new Method(
            "pa",
            "The product of the degrees; a control",
            "Barabási and Albert 1999",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> new Pa(network).scorer());

    private final float[] degrees;

    public Pa(Network network) {
        degrees = new float[network.proteinCount()];
        for (int x = 0; x < degrees.length; x++) {
            degrees[x] = (float) network.degree(x);
        }
    }

    /** The exact product. A float holds every degree up to 16 million. */
    @Override
    public int of(int x, int y) {
        return (int) Math.min(((long) degrees[x]) * ((long) degrees[y]), 0xffff_ffffL);
    }

    @Override
    public boolean areAlike(int x, int other) {
        return degrees[x] == degrees[other];
    }

    private Scorer scorer() {
        return Scorer.of(this).withBounds(Bounds.of((source, target) -> degrees[source] * degrees[target]));
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        return () -> new Filler() {
            private final float[] laneDegrees = new float[LANES];

            @Override
            public void begin(Sources sources) {
                sources.spread(degrees, laneDegrees);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                for (int row = 0; row < tile.rowCount(); row++) {
                    multiply(laneDegrees, degrees[tile.target(row)], scores.cells, Panel.offset(row));
                }
            }
        };
    }

    private static void multiply(float[] laneDegrees, float degree, float[] cells, int first) {
        for (int lane = 0; lane < LANES; lane++) {
            cells[first + lane] = laneDegrees[lane] * degree;
        }
    }
}
