package trihop.engine.internal.method.neighbours;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.method.Method;
import trihop.engine.network.Network;

/** Σ over common neighbours z of (z's neighbours among the common neighbours) / k_z: the triangles on z, by popcount. */
public final class Cra implements TileScores {
    public static final Method METHOD = new Method(
            "cra",
            "Shared partners that bind each other, each discounted by its degree",
            "Cannistraci et al. 2013",
            "n^2, and more with many triangles",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> prepare(network));

    /** Looking a target up costs about as much as going through this many members of a community. */
    private static final int MEMBERS_PER_TARGET = 16;

    private final Network network;
    /** Found on first use. Two threads may both find one, which does no harm, since it is immutable. */
    private final @Nullable Community[] communities;

    private Cra(Network network) {
        this.network = network;
        communities = new Community[network.proteinCount()];
    }

    /** Each common neighbour adds at most 1. */
    private static Scorer prepare(Network network) {
        return Scorer.of(new Cra(network)).withBounds(Bounds.of((source, target) -> network.degree(target)));
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        int[] targets = pass.targets();
        int[] rowOfTarget = new int[communities.length];
        Arrays.fill(rowOfTarget, -1);
        for (int row = 0; row < targets.length; row++) {
            rowOfTarget[targets[row]] = row;
        }
        BitSet nearTargets = near(targets);
        int nearCount = nearTargets.cardinality();
        return () -> new Filler() {
            private final Community.Scratch scratch = new Community.Scratch(communities.length);
            private final int[] counts = new int[DenseCommunity.padded(network.degree(0))];
            private final Panel sums = new Panel(targets.length);

            @Override
            public void begin(Sources sources) {
                sums.clearFrom(Ascending.countBelow(targets, sources.protein(0)));
                IntUnaryOperator next = sources.searchesFor(nearCount) ? nearTargets::nextSetBit : sources::nextPartner;
                for (int z = next.applyAsInt(0); z >= 0; z = next.applyAsInt(z + 1)) {
                    for (int rest = nearTargets.get(z) ? sources.adjacentTo(z) : 0; rest != 0; rest &= rest - 1) {
                        int lane = Integer.numberOfTrailingZeros(rest);
                        addTrianglesOn(z, sources.protein(lane), lane);
                    }
                }
            }

            private void addTrianglesOn(int z, int x, int lane) {
                Community community = communities[z];
                if (community == null) {
                    community = Community.of(network, z, scratch);
                    communities[z] = community;
                }
                int source = Arrays.binarySearch(community.members(), x);
                if (source < 0) {
                    return;
                }
                float share = 1f / network.degree(z);
                if (targets.length <= community.members().length / MEMBERS_PER_TARGET) {
                    addEachTarget(community, source, share, lane);
                } else {
                    community.countShared(source, rowOfTarget, scratch, counts);
                    addCounts(community.members(), source + 1, share, lane);
                }
            }

            private void addEachTarget(Community community, int source, float share, int lane) {
                for (int row = 0; row < targets.length; row++) {
                    int member = Arrays.binarySearch(community.members(), targets[row]);
                    if (member > source) {
                        sums.cells[Panel.offset(row) + lane] += share * community.countShared(source, member);
                    }
                }
            }

            private void addCounts(int[] members, int first, float share, int lane) {
                for (int member = first; member < members.length; member++) {
                    int row = rowOfTarget[members[member]];
                    if (row >= 0) {
                        sums.cells[Panel.offset(row) + lane] += share * counts[member];
                    }
                }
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

    /** At least the targets' partners. Those of most proteins are not worth the search. */
    private BitSet near(int[] targets) {
        if (targets.length <= communities.length / 2) {
            return network.adjacency().columnsOf(targets);
        }
        BitSet all = new BitSet();
        all.set(0, communities.length);
        return all;
    }
}
