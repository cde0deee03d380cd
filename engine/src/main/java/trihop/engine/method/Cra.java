package trihop.engine.method;

import static trihop.engine.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.paths.Community;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;

/** Σ over common neighbours z of (z's neighbours among the common neighbours) / k_z: the triangles on z, by popcount. */
final class Cra implements Scorer {
    static final Method METHOD = new Method(
            "cra",
            "Shared partners that bind each other, each discounted by its degree",
            "Cannistraci et al. 2013",
            "n^2, and more with many triangles",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> new Cra(network.adjacency()));

    private final SparseMatrix a;
    /** Found on first use. Two threads may both find one, which does no harm, since it is immutable. */
    private final @Nullable Community[] communities;

    private Cra(SparseMatrix a) {
        this.a = a;
        communities = new Community[a.rowCount()];
    }

    /** Each common neighbour adds at most 1. */
    @Override
    public float ceiling(int source, int target) {
        return a.rowLength(target);
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        int[] rowOfTarget = new int[a.rowCount()];
        Arrays.fill(rowOfTarget, -1);
        for (int row = 0; row < targets.length; row++) {
            rowOfTarget[targets[row]] = row;
        }
        BitSet nearTargets = new BitSet();
        for (int z : a.columnsOf(targets)) {
            nearTargets.set(z);
        }
        return () -> new Filler() {
            private final int[] places = new int[a.rowCount()];
            private final Panel sums = new Panel(targets.length);
            private final long[] sourceBits = new long[Math.ceilDiv(a.rowLength(0), Long.SIZE)];

            @Override
            public void begin(Sources sources) {
                sums.clearFrom(Ascending.countBelow(targets, sources.protein(0)));
                for (int z = sources.nextPartner(0); z >= 0; z = sources.nextPartner(z + 1)) {
                    for (int rest = nearTargets.get(z) ? sources.adjacentTo(z) : 0; rest != 0; rest &= rest - 1) {
                        int lane = Integer.numberOfTrailingZeros(rest);
                        addTrianglesOn(z, sources.protein(lane), lane);
                    }
                }
            }

            private void addTrianglesOn(int z, int x, int lane) {
                Community community = communities[z];
                if (community == null) {
                    community = new Community(a, z, places);
                    communities[z] = community;
                }
                int source = Arrays.binarySearch(community.members, x);
                if (source < 0) {
                    return;
                }
                float share = 1f / a.rowLength(z);
                community.toggle(source, sourceBits);
                for (int member = source + 1; member < community.members.length; member++) {
                    int row = rowOfTarget[community.members[member]];
                    if (row >= 0) {
                        sums.cells[Panel.offset(row) + lane] += share * community.countShared(member, sourceBits);
                    }
                }
                community.toggle(source, sourceBits);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                for (int row = 0; row < tile.rowCount(); row++) {
                    System.arraycopy(
                            sums.cells,
                            Panel.offset(rowOfTarget[tile.target(row)]),
                            scores.cells,
                            Panel.offset(row),
                            LANES);
                }
            }
        };
    }
}
