package trihop.engine.select;

import static trihop.engine.kernel.Panel.LANES;

import trihop.engine.kernel.Panel;
import trihop.engine.network.Names;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TileConsumer;

/** Streams every pair of a scope to a sink, in the order of the tiles. */
public final class AllPairs implements TileConsumer {
    private static final int EVERY_LANE = -1;

    private final Scope scope;
    private final boolean sourceSortsFirst;
    private final Names names;
    private final PairSink.Encoder encoder;
    private final PairTable batch;
    private final int[] laneCodes = new int[LANES];

    private AllPairs(Sweep sweep, Scope scope, PairSink sink) {
        this.scope = scope;
        sourceSortsFirst = scope.isEverything();
        names = sweep.network().names();
        encoder = sink.newEncoder();
        batch = new PairTable(names, sweep.scorers().size(), Tile.ROWS * LANES);
    }

    public static void stream(Sweep sweep, Scope scope, PairSink sink) {
        for (Region region : scope.regions()) {
            sweep.runInOrder(region, () -> new AllPairs(sweep, scope, sink));
        }
    }

    @Override
    public void accept(Tile tile) {
        for (int lane = 0; lane < tile.sources().count(); lane++) {
            laneCodes[lane] = names.code(tile.sources().protein(lane));
        }
        batch.clear();
        for (int row = 0; row < tile.rowCount(); row++) {
            if (sourceSortsFirst && tile.wanted(row) == EVERY_LANE) {
                addWholeRow(tile, row);
            } else {
                addWantedCells(tile, row);
            }
        }
        encoder.encode(batch);
    }

    private void addWholeRow(Tile tile, int row) {
        int[] sources = batch.sources;
        int[] targets = batch.targets;
        int first = batch.size;
        int rowCode = names.code(tile.target(row));
        for (int lane = 0; lane < LANES; lane++) {
            int laneCode = laneCodes[lane];
            sources[first + lane] = Math.min(laneCode, rowCode);
            targets[first + lane] = Math.max(laneCode, rowCode);
        }
        for (int column = 0; column < batch.scores.length; column++) {
            System.arraycopy(tile.scores(column).cells, Panel.offset(row), batch.scores[column], first, LANES);
        }
        batch.size += LANES;
    }

    private void addWantedCells(Tile tile, int row) {
        int y = tile.target(row);
        int rowCode = names.code(y);
        for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            int laneCode = laneCodes[lane];
            int source = sourceSortsFirst
                    ? Math.min(laneCode, rowCode)
                    : scope.isSource(tile.sources().protein(lane), y) ? laneCode : rowCode;
            batch.sources[batch.size] = source;
            batch.targets[batch.size] = laneCode + rowCode - source;
            for (int column = 0; column < batch.scores.length; column++) {
                batch.scores[column][batch.size] = tile.scores(column).get(row, lane);
            }
            batch.size++;
        }
    }

    @Override
    public void commitPanel() {
        encoder.write();
    }
}
