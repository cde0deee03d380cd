package trihop.engine.method;

import static trihop.engine.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Supplier;
import trihop.engine.RefusedException;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.network.Sequences;
import trihop.engine.select.BestPairs;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/**
 * {@link MpsT} plus a score from sequences, each over its maximum among the candidates. With S_x the family of x, the
 * latter is the larger of |N(S_x) ∩ S_y| and |N(S_y) ∩ S_x|.
 */
final class MpsBt extends MpsT {
    static final Method METHOD = new Method(
            "mps-bt",
            "mps-t, plus the interactions among proteins of similar sequence; needs --sequences",
            "Wang et al. 2023",
            "n m",
            Set.of(Method.Trait.CANDIDATES_ONLY, Method.Trait.NEEDS_SEQUENCES),
            MpsBt::prepare);

    /** A lead has at least this share of the floor from sequences, or the rest from the network. */
    private static final double SEQUENCE_SHARE = 1.0 / 3;

    /** Allows for rounding in a bound. */
    private static final double SLACK = 0.999;

    /** For the candidates only. */
    private final SparseMatrix bySequence;

    private final double sequenceScale;
    private final double networkScale;

    private MpsBt(Network network, Workers workers, SparseMatrix families) {
        super(network, workers);
        bySequence = sequenceScores(a, families).without(a);
        float largest = 0;
        for (float value : bySequence.values) {
            largest = Math.max(largest, value);
        }
        sequenceScale = largest == 0 ? 0 : 1.0 / largest;
        PairTable best = BestPairs.top(
                        new Sweep(network, new MpsT(network, workers), workers),
                        Scope.everything(network.names()),
                        1,
                        1)
                .pairs();
        networkScale = best.size() == 0 ? 0 : 1.0 / best.score(0);
    }

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        Sequences sequences = parameters.sequences();
        if (sequences == null) {
            throw new RefusedException("mps-bt needs the proteins' sequences");
        }
        return new MpsBt(network, workers, sequences.families(network.names()));
    }

    private static SparseMatrix sequenceScores(SparseMatrix a, SparseMatrix families) {
        PairList pairs = new PairList();
        FloatArrayList counts = new FloatArrayList();
        int[] shared = new int[a.rowCount()];
        int[] reachedFrom = new int[a.rowCount()];
        Arrays.fill(reachedFrom, -1);
        for (int x = 0; x < shared.length; x++) {
            int first = pairs.size();
            for (int relative = families.offsets[x]; relative < families.offsets[x + 1]; relative++) {
                int u = families.columns[relative];
                for (int entry = a.offsets[u]; entry < a.offsets[u + 1]; entry++) {
                    int z = a.columns[entry];
                    if (reachedFrom[z] != x) {
                        reachedFrom[z] = x;
                        countInFamilies(families, z, x, shared, pairs);
                    }
                }
            }
            for (int pair = first; pair < pairs.size(); pair++) {
                counts.add(shared[pairs.target(pair)]);
                shared[pairs.target(pair)] = 0;
            }
        }
        return pairs.matrix(shared.length, counts.elements());
    }

    /** Counts z for every y in whose family it is, and lists (x, y) the first time. */
    private static void countInFamilies(SparseMatrix families, int z, int x, int[] shared, PairList pairs) {
        for (int entry = families.offsets[z]; entry < families.offsets[z + 1]; entry++) {
            int y = families.columns[entry];
            if (y != x && shared[y]++ == 0) {
                pairs.add(x, y);
            }
        }
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        Supplier<Filler> topological = super.against(targets);
        return () -> new Filler() {
            private final Filler byNetwork = topological.get();
            private final int[] nextEntry = new int[LANES];

            @Override
            public void begin(Sources sources) {
                byNetwork.begin(sources);
                for (int lane = 0; lane < sources.count(); lane++) {
                    nextEntry[lane] = bySequence.offsets[sources.protein(lane)];
                }
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                byNetwork.fill(tile, scores);
                for (int lane = 0; lane < tile.sources().count(); lane++) {
                    nextEntry[lane] = combine(tile, lane, nextEntry[lane], scores);
                }
            }
        };
    }

    /** Returns how far it has come in the source's row of sequence scores. */
    private int combine(Tile tile, int lane, int entry, Panel scores) {
        int end = bySequence.offsets[tile.sources().protein(lane) + 1];
        for (int row = 0; row < tile.rowCount(); row++) {
            int y = tile.target(row);
            while (entry < end && bySequence.columns[entry] < y) {
                entry++;
            }
            float shared = entry < end && bySequence.columns[entry] == y ? bySequence.values[entry] : 0;
            scores.set(row, lane, (float) (scores.get(row, lane) * networkScale + shared * sequenceScale));
        }
        return entry;
    }

    @Override
    boolean findLeads(float floor, int limit, PairList leads) {
        for (int x = 0; x < bySequence.rowCount(); x++) {
            for (int entry = bySequence.entryFrom(x, x); entry < bySequence.offsets[x + 1]; entry++) {
                if (bySequence.values[entry] * sequenceScale >= SEQUENCE_SHARE * floor) {
                    leads.add(x, bySequence.columns[entry]);
                }
            }
        }
        return super.findLeads((float) (SLACK * (1 - SEQUENCE_SHARE) * floor / networkScale), limit, leads);
    }
}
