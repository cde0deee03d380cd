package trihop.engine.internal.method.learned;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.DirectedMeasure;
import trihop.engine.internal.sweep.Features;
import trihop.engine.internal.sweep.LaneSets;
import trihop.engine.internal.sweep.ListedPairs;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.ReverseHalves;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.method.Model;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/**
 * What the method {@code learned} knows of a pair. An edge has exactly the features that it would have if the network lacked it, so every
 * edge can stand in for a missing one. Weights are ignored, and self-loops only counted.
 */
final class PairFeatures implements Features, DirectedMeasure {

    /** A common partner counts as 1, and as 1/√k. */
    private static final List<DoubleUnaryOperator> WEIGHTS = List.of(k -> 1, k -> 1 / Math.sqrt(k));

    /** Of each end: its degree, and sums of √k and 1/k over its partners. */
    private static final List<DoubleUnaryOperator> PARTNER_TERMS = List.of(k -> 1, Math::sqrt, k -> 1 / k);

    // Where each group of features starts. Feature 0 is the bias.
    private static final int HALF = WEIGHTS.size() * LikenessFeatures.QUANTITIES;
    private static final int FORWARD = 1;
    private static final int REVERSE = FORWARD + HALF;
    private static final int PATHS = REVERSE + HALF;
    private static final int ENDS = PATHS + 2 * WEIGHTS.size();
    private static final int SELF_LOOPS = ENDS + 2 * PARTNER_TERMS.size();
    static final int COUNT = SELF_LOOPS + 1;

    // Features that are positive if a path of that length joins the pair.
    static final int THREE_STEPS = PATHS;
    static final int TWO_STEPS = PATHS + 1;

    private final double[] degrees;
    private final Network network;
    private final @Nullable SparseMatrix askedEdges;
    private final List<LikenessFeatures> votes;
    private final float[] selfLoops;
    private final List<float[]> partnerSums = new ArrayList<>();

    /** @param edges holds at least the edges that will be asked for; leaving each out takes time */
    PairFeatures(Network network, PairList edges) {
        this.network = network;
        askedEdges = edges.size() == 0 ? null : edges.matrix(network.proteinCount());
        SparseMatrix a = adjacency(network);
        degrees = a.rowSums();
        votes = WEIGHTS.stream()
                .map(weight -> new LikenessFeatures(a, degrees, weight))
                .toList();
        selfLoops = perProtein(x -> network.hasEdge(x, x) ? 1 : 0);
        for (DoubleUnaryOperator term : PARTNER_TERMS) {
            double[] sums = a.scaleColumns(u -> term.applyAsDouble(Math.max(1, degrees[u])))
                    .rowSums();
            partnerSums.add(perProtein(x -> sums[x]));
        }
    }

    /** With ones, but zeros for the self-loops. */
    static SparseMatrix adjacency(Network network) {
        SparseMatrix ones = network.adjacency().ones();
        return network.selfLoopCount() == 0 ? ones : ones.zeroDiagonal();
    }

    @Override
    public Supplier<Extractor> against(Pass pass) {
        ReverseHalves reverse = pass.inReverse(this);
        Supplier<Counters> counters = counters(pass.sources(), pass.targets());
        return () -> new Assembler(counters.get(), reverse);
    }

    /** Writes each feature of these pairs to its column. */
    void measure(PairList pairs, float[][] columns, Workers workers) {
        ListedPairs listed = new ListedPairs(pairs, degrees.length, workers);
        Model copy = (tile, features, scores) -> {
            for (int feature = 1; feature < columns.length; feature++) {
                listed.copy(tile, features[feature], columns[feature]);
            }
        };
        new Sweep(network, Scorer.of(combinedBy(() -> copy)), workers).run(listed, () -> tile -> {});
    }

    @Override
    public int quantityCount() {
        return HALF;
    }

    @Override
    public Supplier<Measurer> between(int[] sources, int[] targets) {
        return counters(sources, targets)::get;
    }

    private Supplier<Counters> counters(int[] sources, int[] targets) {
        List<Supplier<LikenessFeatures.Counter>> newCounters =
                votes.stream().map(each -> each.between(sources, targets)).toList();
        return () -> new Counters(newCounters.stream().map(Supplier::get).toList());
    }

    private float[] perProtein(IntToDoubleFunction value) {
        float[] values = new float[degrees.length];
        for (int x = 0; x < values.length; x++) {
            values[x] = (float) value.applyAsDouble(x);
        }
        return values;
    }

    private final class Counters implements Measurer {
        final List<LikenessFeatures.Counter> counters;
        private final LaneSets asked = new LaneSets(askedEdges == null ? 0 : degrees.length);
        private @Nullable Sources sources;

        Counters(List<LikenessFeatures.Counter> counters) {
            this.counters = counters;
        }

        @Override
        public void begin(Sources panel) {
            sources = panel;
            if (askedEdges != null) {
                panel.list(askedEdges, asked);
            }
            counters.forEach(counter -> counter.begin(panel));
        }

        @Override
        public void measure(int[] targets, int from, int count, Panel[] halves) {
            Sources panel = Objects.requireNonNull(sources);
            for (int i = 0; i < counters.size(); i++) {
                counters.get(i)
                        .measure(
                                panel,
                                targets,
                                from,
                                count,
                                y -> askedEdges == null ? 0 : asked.lanesOf(y) & panel.adjacentTo(y),
                                halves,
                                i * LikenessFeatures.QUANTITIES);
            }
        }
    }

    private final class Assembler implements Extractor {
        private final ReverseHalves reverse;
        private final Counters measurer;
        private final Panel[] features = Panel.several(COUNT, Tile.ROWS);
        private final Panel[] forward = Arrays.copyOfRange(features, FORWARD, FORWARD + HALF);
        private final float[] byLane = new float[LANES];

        Assembler(Counters measurer, ReverseHalves reverse) {
            this.measurer = measurer;
            this.reverse = reverse;
            for (int i = 0; i < WEIGHTS.size(); i++) {
                features[PATHS + 2 * i] = measurer.counters.get(i).plainSums();
            }
        }

        @Override
        public void begin(Sources sources) {
            measurer.begin(sources);
        }

        @Override
        public Panel[] extract(Tile tile) {
            measurer.measure(tile.regionRows(), tile.firstRow(), tile.rowCount(), forward);
            for (int half = 0; half < HALF; half++) {
                reverse.read(tile, half, features[REVERSE + half]);
            }
            for (int i = 0; i < WEIGHTS.size(); i++) {
                measurer.counters.get(i).copyCommonPartners(tile.rowCount(), features[PATHS + 2 * i + 1]);
            }
            for (int i = 0; i < PARTNER_TERMS.size(); i++) {
                fillEnds(tile, partnerSums.get(i), features[ENDS + 2 * i], features[ENDS + 2 * i + 1]);
            }
            tile.sources().spread(selfLoops, byLane);
            for (int row = 0; network.selfLoopCount() > 0 && row < tile.rowCount(); row++) {
                for (int lane = 0; lane < LANES; lane++) {
                    features[SELF_LOOPS].set(row, lane, byLane[lane] + selfLoops[tile.target(row)]);
                }
            }
            if (askedEdges != null) {
                leaveOutEdges(tile);
            }
            return features;
        }

        private void fillEnds(Tile tile, float[] values, Panel ofSource, Panel ofTarget) {
            tile.sources().spread(values, byLane);
            for (int row = 0; row < tile.rowCount(); row++) {
                System.arraycopy(byLane, 0, ofSource.cells, Panel.offset(row), LANES);
                Arrays.fill(ofTarget.cells, Panel.offset(row), Panel.offset(row + 1), values[tile.target(row)]);
            }
        }

        private void leaveOutEdges(Tile tile) {
            for (int row = 0; row < tile.rowCount(); row++) {
                int y = tile.target(row);
                for (int rest = tile.wanted(row) & tile.sources().adjacentTo(y); rest != 0; rest &= rest - 1) {
                    int lane = Integer.numberOfTrailingZeros(rest);
                    for (int end = 0; end < 2 * PARTNER_TERMS.size(); end++) {
                        float term = (float) PARTNER_TERMS
                                .get(end / 2)
                                .applyAsDouble(degrees[
                                        end % 2 == 0 ? y : tile.sources().protein(lane)]);
                        features[ENDS + end].set(row, lane, Math.max(0, features[ENDS + end].get(row, lane) - term));
                    }
                }
            }
        }
    }
}
