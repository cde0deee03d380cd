package trihop.engine.internal.select;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.Region;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;
import trihop.engine.network.Names;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;

/** Streams every pair of a scope to a sink, in the order of the tiles. */
public final class AllPairs implements TileConsumer {
    private static final int EVERY_LANE = -1;

    private final PairScope scope;
    private final boolean sourceSortsFirst;
    private final Names names;
    private final PairSink.Encoder encoder;
    private final PairColumns batch;
    private final int[] laneCodes = new int[LANES];

    private AllPairs(Sweep sweep, PairScope scope, PairSink sink) {
        this.scope = scope;
        sourceSortsFirst = scope.isSymmetric();
        names = sweep.network().names();
        encoder = sink.newEncoder();
        batch = new PairColumns(names, sweep.scorers().size(), Tile.ROWS * LANES);
    }

    public static void stream(Sweep sweep, PairScope scope, PairSink sink) {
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
            if (tile.wanted(row) == EVERY_LANE) {
                addWholeRow(tile, row);
            } else {
                addWantedCells(tile, row);
            }
        }
        if (sourceSortsFirst) {
            putLowerCodeFirst(batch.sources, batch.targets, batch.size);
        } else {
            putBaitFirst();
        }
        encoder.encode(new PairTable(batch));
    }

    private void addWholeRow(Tile tile, int row) {
        System.arraycopy(laneCodes, 0, batch.sources, batch.size, LANES);
        Arrays.fill(batch.targets, batch.size, batch.size + LANES, names.code(tile.target(row)));
        for (int column = 0; column < batch.scores.length; column++) {
            System.arraycopy(tile.scores(column).cells, Panel.offset(row), batch.scores[column], batch.size, LANES);
        }
        batch.size += LANES;
    }

    private void addWantedCells(Tile tile, int row) {
        int wanted = tile.wanted(row);
        for (int rest = wanted, to = batch.size; rest != 0; rest &= rest - 1) {
            batch.sources[to++] = laneCodes[Integer.numberOfTrailingZeros(rest)];
        }
        int end = batch.size + Integer.bitCount(wanted);
        Arrays.fill(batch.targets, batch.size, end, names.code(tile.target(row)));
        for (int column = 0; column < batch.scores.length; column++) {
            Panel scores = tile.scores(column);
            float[] out = batch.scores[column];
            for (int rest = wanted, to = batch.size; rest != 0; rest &= rest - 1) {
                out[to++] = scores.get(row, Integer.numberOfTrailingZeros(rest));
            }
        }
        batch.size = end;
    }

    // Without a branch, which would be mispredicted for every second pair.
    private static void putLowerCodeFirst(int[] sources, int[] targets, int count) {
        for (int i = 0; i < count; i++) {
            int source = sources[i];
            int target = targets[i];
            int shift = (target - source) & ((target - source) >> 31);
            sources[i] = source + shift;
            targets[i] = target - shift;
        }
    }

    private void putBaitFirst() {
        for (int i = 0; i < batch.size; i++) {
            int code = batch.sources[i];
            if (!scope.isSource(names.protein(code), names.protein(batch.targets[i]))) {
                batch.sources[i] = batch.targets[i];
                batch.targets[i] = code;
            }
        }
    }

    @Override
    public void commit() {
        encoder.write();
    }
}
