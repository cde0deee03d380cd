package trihop.engine.method;

import static trihop.engine.kernel.Panel.LANES;

import java.util.Set;
import java.util.function.Supplier;
import trihop.engine.kernel.Panel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;

/** Preferential attachment, k_x k_y. It knows only the degrees, so it is the control for every other method. */
final class Pa implements Scorer {
    static final Method METHOD = new Method(
            "pa",
            "The product of the degrees; a control",
            "Barabási and Albert 1999",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> new Pa(network));

    private final float[] degrees;

    Pa(Network network) {
        degrees = new float[network.proteinCount()];
        for (int x = 0; x < degrees.length; x++) {
            degrees[x] = network.degree(x);
        }
    }

    /** The exact product, as a key for ties. */
    int key(int x, int y) {
        return (int) Math.min(((long) degrees[x]) * ((long) degrees[y]), 0xffff_ffffL);
    }

    @Override
    public float ceiling(int source, int target) {
        return degrees[source] * degrees[target];
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        return () -> new Filler() {
            private final float[] laneDegrees = new float[LANES];

            @Override
            public void begin(Sources sources) {
                sources.spread(degrees, laneDegrees);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                for (int row = 0; row < tile.rowCount(); row++) {
                    float degree = degrees[tile.target(row)];
                    for (int lane = 0; lane < LANES; lane++) {
                        scores.set(row, lane, laneDegrees[lane] * degree);
                    }
                }
            }
        };
    }
}
