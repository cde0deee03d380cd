package trihop.engine.internal.method.learned;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.List;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.learn.Examples;
import trihop.engine.internal.method.neighbours.SharedPartners;
import trihop.engine.internal.method.paths.ThreeHops;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/**
 * Draws the pairs to learn from: the edges, and unmapped pairs in proportion to l3 + ra plus a little, which takes all of the
 * plausible ones and few of the rest.
 */
final class TrainingPairs {
    /** With a tenth of the edges missing, nine are known for each that is not. */
    private static final int KNOWN_PER_MISSING = 9;

    private static final int UNMAPPED_PER_EDGE = 9;
    private static final int MIN_UNMAPPED = 45_000;
    private static final int MAX_EDGES = 200_000;

    /** The part of the unmapped pairs that is drawn evenly, relative to the rest. */
    private static final double EVEN_PART = 0.2;

    /** The edges come first. */
    final PairList pairs = new PairList();

    final Examples examples;

    private final long seed;
    private final double edgeChance;
    private final double even;
    private final double chancePerScore;

    private static final class Drawn {
        final PairList pairs = new PairList();
        final FloatArrayList exposures = new FloatArrayList();
    }

    TrainingPairs(Network network, long seed, Workers workers) {
        SparseMatrix a = PairFeatures.adjacency(network);
        double[] k = a.rowSums();
        this.seed = HashCommon.murmurHash3(seed);
        SparseMatrix discounted = a.scaleColumns(u -> 1 / Math.sqrt(Math.max(1, k[u])));
        double[] rootSums = a.scaleColumns(u -> Math.sqrt(k[u])).rowSums();
        // The two scores summed over all pairs, in closed form.
        double total = 1
                + Arrays.stream(Ascending.upTo(k.length))
                                .mapToDouble(u -> Math.sqrt(k[u]) * rootSums[u] + k[u])
                                .sum()
                        / 2;
        edgeChance = Math.min(1, (double) MAX_EDGES / network.edgeCount());
        even = EVEN_PART * total / (1 + network.unmappedPairCount());
        chancePerScore = Math.max(MIN_UNMAPPED, UNMAPPED_PER_EDGE * edgeChance * network.edgeCount())
                / (total * (1 + EVEN_PART));

        Drawn edges = new Drawn();
        Drawn unmapped = new Drawn();
        List<Scorer> scorers = List.of(
                Scorer.of(new ThreeHops(discounted, a, false)),
                Scorer.of(new SharedPartners(a.scaleColumns(z -> 1 / Math.max(1, k[z])), a)));
        new Sweep(network, scorers, workers)
                .runInOrder(CandidatePairs.all(k.length, true), () -> new Sampler(edges, unmapped));
        pairs.addAll(edges.pairs);
        pairs.addAll(unmapped.pairs);
        edges.exposures.addAll(unmapped.exposures);
        examples = new Examples(PairFeatures.COUNT, edges.pairs.size(), edges.exposures.toFloatArray());
    }

    private final class Sampler implements TileConsumer {
        private final List<Drawn> all;
        private List<Drawn> ofTask = List.of(new Drawn(), new Drawn());

        Sampler(Drawn edges, Drawn unmapped) {
            all = List.of(edges, unmapped);
        }

        @Override
        public void accept(Tile tile) {
            for (int row = 0; row < tile.rowCount(); row++) {
                drawFromRow(tile, row);
            }
        }

        private void drawFromRow(Tile tile, int row) {
            int y = tile.target(row);
            int edges = tile.sources().adjacentTo(y);
            float[] l3 = tile.scores(0).cells;
            float[] ra = tile.scores(1).cells;
            for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                int x = tile.sources().protein(lane);
                boolean isEdge = (edges >>> lane & 1) != 0;
                double chance = chancePerScore * (l3[Panel.offset(row) + lane] + ra[Panel.offset(row) + lane] + even);
                if (uniform(x, y) < (isEdge ? edgeChance : chance)) {
                    Drawn drawn = ofTask.get(isEdge ? 0 : 1);
                    drawn.pairs.add(x, y);
                    drawn.exposures.add((float) (KNOWN_PER_MISSING * edgeChance / Math.min(1, chance)));
                }
            }
        }

        private double uniform(int x, int y) {
            return (double) (HashCommon.murmurHash3(seed + ((long) x << Integer.SIZE) + y) >>> 11) * 0x1p-53;
        }

        @Override
        public void commit() {
            for (int kind = 0; kind < all.size(); kind++) {
                all.get(kind).pairs.addAll(ofTask.get(kind).pairs);
                all.get(kind).exposures.addAll(ofTask.get(kind).exposures);
            }
            ofTask = List.of(new Drawn(), new Drawn());
        }
    }
}
