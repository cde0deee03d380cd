package trihop.io.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.io.FastByteArrayOutputStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.util.List;
import trihop.engine.RefusedException;

/** Rows of cells as tab-separated text, so that a sheet is read as any text table is. */
final class TabbedText {
    private static final int MAX_BYTES = 1 << 30;

    private final FastByteArrayOutputStream text = new FastByteArrayOutputStream();
    private long lines;
    private int width;

    /** Blank lines fill any gap before this one. A short row gets the empty cells that a sheet does not store. */
    void add(long line, List<String> cells) {
        StringBuilder row = new StringBuilder().repeat('\n', (int) Math.max(0, line - 1 - lines));
        lines = line;
        width = Math.max(width, cells.size());
        for (int column = 0; column < width; column++) {
            String cell = column < cells.size()
                    ? cells.get(column).replace('\n', ' ').replace('\r', ' ').replace('\t', ' ')
                    : "";
            row.append(column == 0 ? "" : "\t")
                    .append(cell.contains("\"") ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
        }
        byte[] bytes = row.append('\n').toString().getBytes(UTF_8);
        if (bytes.length > MAX_BYTES - text.length) {
            throw new RefusedException("the table holds more than 1 GB of text; save it as TSV");
        }
        text.write(bytes, 0, bytes.length);
    }

    BufferedInputStream stream() {
        return new BufferedInputStream(new ByteArrayInputStream(text.array, 0, text.length));
    }
}
