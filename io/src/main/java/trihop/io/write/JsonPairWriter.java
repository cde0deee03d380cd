package trihop.io.write;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.engine.select.PairTable;

/** Writes pairs as JSON, with the types that Arrow gives their columns. */
record JsonPairWriter(JsonRows out, Columns columns) implements FormatWriter {
    private static final int FIRST_SCORE = 2;

    @Override
    public Encoder newEncoder() {
        return new Encoder() {
            private final List<byte[]> batches = new ArrayList<>();

            @Override
            public void encode(PairTable rows) {
                try {
                    batches.add(JsonRows.encode(columns.labels(), rows.size(), row -> cells(rows, row)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }

            @Override
            public void write() {
                try {
                    for (byte[] batch : batches) {
                        out.write(batch);
                    }
                    batches.clear();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }

    @Override
    public void finish() throws IOException {
        out.finish();
    }

    private List<@Nullable Object> cells(PairTable rows, int row) {
        List<@Nullable Object> cells = new ArrayList<>(columns.cells(rows, row));
        for (int column = 0; column < rows.scoreColumnCount(); column++) {
            float score = rows.score(row, column);
            if (Float.isNaN(score)) {
                cells.set(FIRST_SCORE + column, null);
            } else if (column >= rows.scoreColumnCount() - columns.counts()) {
                cells.set(FIRST_SCORE + column, (int) score);
            }
        }
        if (columns.mark() == Columns.Mark.KNOWN) {
            cells.set(cells.size() - 1, rows.isKnown(row));
        }
        return cells;
    }
}
