package trihop.engine.internal.select;

import java.util.List;
import org.agrona.collections.LongHashSet;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;

/** Selections among a network's own edges. */
public final class EdgeChoice {
    private EdgeChoice() {}

    /** The candidates that score above {@code addAbove}, with the edges that score at least {@code keepFrom}. */
    public static Ranking amended(Sweep sweep, float addAbove, float keepFrom) {
        Network network = sweep.network();
        Shortlist list = new Shortlist(Shortlist.UNLIMITED, sweep.workers().memory());
        offer(
                sweep,
                BestPairs.reaching(sweep, Scope.everything(network.names()).pairs(), Math.nextUp(addAbove), 1)
                        .pairs()
                        .columns(),
                Float.NEGATIVE_INFINITY,
                list);
        offer(sweep, scoredEdges(sweep, new PairColumns(network.names(), 1, 0)), keepFrom, list);
        return Shortlist.merge(List.of(list), sweep, 1);
    }

    /** The edges that {@code pairs} lacks, best first. */
    public static PairTable missingFrom(Sweep sweep, PairTable pairs) {
        Shortlist list = new Shortlist(Shortlist.UNLIMITED, sweep.workers().memory());
        offer(sweep, scoredEdges(sweep, pairs.columns()), Float.NEGATIVE_INFINITY, list);
        return Shortlist.merge(List.of(list), sweep, 1).pairs().markKnown(sweep.network(), sweep.workers());
    }

    private static PairColumns scoredEdges(Sweep sweep, PairColumns except) {
        LongHashSet excepted = new LongHashSet(except.known.cardinality());
        except.known.stream().forEach(row -> excepted.add(key(except, row)));
        PairColumns edges = PairTable.edgesOf(sweep.network()).columns();
        PairColumns table = new PairColumns(edges.names, 1, edges.size);
        for (int row = 0; row < edges.size; row++) {
            if (edges.sources[row] != edges.targets[row] && !excepted.contains(key(edges, row))) {
                table.sources[table.size] = edges.sources[row];
                table.targets[table.size++] = edges.targets[row];
            }
        }
        table.fillScores(sweep, 0);
        return table;
    }

    private static long key(PairColumns table, int row) {
        return PairList.key(table.sources[row], table.targets[row]);
    }

    private static void offer(Sweep sweep, PairColumns table, float least, Shortlist list) {
        for (int row = 0; row < table.size; row++) {
            int source = table.sources[row];
            int target = table.targets[row];
            if (table.scores[0][row] >= least) {
                list.offer(
                        table.scores[0][row],
                        sweep.rule().tieBreak(table.names.protein(source), table.names.protein(target)),
                        source,
                        target);
            }
        }
    }
}
