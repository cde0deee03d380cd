package trihop.engine.select;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.select.PairColumns;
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
            private final PairColumns batch = new PairColumns(table.names(), table.scoreColumnCount(), 0);

            @Override
            public void run(int task) {
                int from = task * batchRows;
                batch.clear();
                batch.append(table.columns(), from, from + Math.min(batchRows, table.size() - from));
                encoder.encode(new PairTable(batch));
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
                PairColumns kept = new PairColumns(names, rows.scoreColumnCount(), rows.size());
                for (int row = 0; row < rows.size(); row++) {
                    if (test.holds(names.protein(rows.sourceCodes()[row]), names.protein(rows.targetCodes()[row]))) {
                        kept.append(rows.columns(), row, row + 1);
                    }
                }
                encoder.encode(new PairTable(kept));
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
            private @Nullable PairColumns batch;

            @Override
            public void encode(PairTable rows) {
                if (batch == null) {
                    batch = new PairColumns(rows.names(), rows.scoreColumnCount(), 0);
                }
                batch.append(rows.columns(), 0, rows.size());
            }

            @Override
            public void write() {
                if (batch != null && batch.size > 0) {
                    consumer.accept(new PairTable(batch));
                    batch.clear();
                }
            }
        };
    }
}
