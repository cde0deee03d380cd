package trihop.engine.select;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.List;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Sweep;

/** Selections among a network's own edges. */
public final class EdgeChoice {
    private EdgeChoice() {}

    /** The candidates that score above {@code addAbove}, with the edges that score at least {@code keepFrom}. */
    public static Ranking amended(Sweep sweep, float addAbove, float keepFrom) {
        Network network = sweep.network();
        Shortlist list = new Shortlist(Shortlist.UNLIMITED);
        offer(
                sweep,
                BestPairs.reaching(sweep, Scope.everything(network.names()), Math.nextUp(addAbove), 1)
                        .pairs(),
                Float.NEGATIVE_INFINITY,
                list);
        offer(sweep, scoredEdges(sweep, new PairTable(network.names(), 1, 0)), keepFrom, list);
        return Shortlist.merge(List.of(list), sweep, 1);
    }

    /** The edges that {@code pairs} lacks, best first. */
    public static PairTable missingFrom(Sweep sweep, PairTable pairs) {
        Shortlist list = new Shortlist(Shortlist.UNLIMITED);
        offer(sweep, scoredEdges(sweep, pairs), Float.NEGATIVE_INFINITY, list);
        return Shortlist.merge(List.of(list), sweep, 1).pairs().markKnown(sweep.network(), sweep.workers());
    }

    private static PairTable scoredEdges(Sweep sweep, PairTable except) {
        LongOpenHashSet excepted = new LongOpenHashSet(except.known.cardinality());
        except.known.stream().forEach(row -> excepted.add(key(except, row)));
        PairTable edges = PairTable.edgesOf(sweep.network());
        PairTable table = new PairTable(edges.names(), 1, edges.size);
        for (int row = 0; row < edges.size; row++) {
            if (edges.sources[row] != edges.targets[row] && !excepted.contains(key(edges, row))) {
                table.sources[table.size] = edges.sources[row];
                table.targets[table.size++] = edges.targets[row];
            }
        }
        table.fillScores(sweep, 0);
        return table;
    }

    private static long key(PairTable table, int row) {
        return PairList.key(table.sources[row], table.targets[row]);
    }

    private static void offer(Sweep sweep, PairTable table, float least, Shortlist list) {
        for (int row = 0; row < table.size; row++) {
            int source = table.sources[row];
            int target = table.targets[row];
            if (table.score(row) >= least) {
                list.offer(
                        table.score(row),
                        sweep.ranker()
                                .tieBreak(
                                        table.names().protein(source),
                                        table.names().protein(target)),
                        source,
                        target);
            }
        }
    }
}
