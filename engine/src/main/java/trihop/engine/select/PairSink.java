package trihop.engine.select;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.Names;
import trihop.engine.network.PairTest;
import trihop.engine.sweep.Workers;

/** Receives a stream of pairs. Encoding runs on every thread at once; writing runs in the order of the rows. */
@FunctionalInterface
public interface PairSink {
    /** One thread's buffer. */
    interface Encoder {
        /** Adds these rows to the buffer. The table is reused after the call. */
        void encode(PairTable rows);

        /** Passes the buffer on, and empties it. */
        void write();
    }

    Encoder newEncoder();

    /** Sends a finished table. */
    default void send(PairTable table, Workers workers) {
        int batchRows = 1 << 16;
        workers.run("Writing", Math.ceilDiv(table.size(), batchRows), true, () -> new Workers.Worker() {
            private final Encoder encoder = newEncoder();
            private final PairTable batch = new PairTable(table.names(), table.scoreColumnCount(), 0);

            @Override
            public void run(int task) {
                int from = task * batchRows;
                batch.clear();
                batch.append(table, from, from + Math.min(batchRows, table.size() - from));
                encoder.encode(batch);
            }

            @Override
            public void commit() {
                encoder.write();
            }
        });
    }

    /** This sink, for only the pairs that pass a test. */
    default PairSink only(PairTest test) {
        return () -> new Encoder() {
            private final Encoder encoder = newEncoder();

            @Override
            public void encode(PairTable rows) {
                Names names = rows.names();
                PairTable kept = new PairTable(names, rows.scoreColumnCount(), rows.size());
                for (int row = 0; row < rows.size(); row++) {
                    if (test.holds(names.protein(rows.sources[row]), names.protein(rows.targets[row]))) {
                        kept.append(rows, row, row + 1);
                    }
                }
                encoder.encode(kept);
            }

            @Override
            public void write() {
                encoder.write();
            }
        };
    }

    /** A sink that hands batches to {@code consumer} one at a time, in order. A batch is reused after the call. */
    static PairSink of(Consumer<PairTable> consumer) {
        return () -> new Encoder() {
            private @Nullable PairTable batch;

            @Override
            public void encode(PairTable rows) {
                if (batch == null) {
                    batch = new PairTable(rows.names(), rows.scoreColumnCount(), 0);
                }
                batch.append(rows, 0, rows.size());
            }

            @Override
            public void write() {
                if (batch != null && batch.size() > 0) {
                    consumer.accept(batch);
                    batch.clear();
                }
            }
        };
    }
}
