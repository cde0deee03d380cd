package trihop.io.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.io.FastByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import trihop.engine.select.PairTable;
import trihop.io.table.Cells;

/** Writes TSV or CSV. Each batch is its own gzip member, so that threads compress side by side. */
final class TextPairWriter implements FormatWriter {
    private final OutputStream out;
    private final List<String> names;
    private final Columns columns;
    private final char separator;
    private final boolean gzip;
    private boolean started;

    TextPairWriter(WritableByteChannel channel, List<String> names, Columns columns, char separator, boolean gzip) {
        out = Channels.newOutputStream(channel);
        this.names = names;
        this.columns = columns;
        this.separator = separator;
        this.gzip = gzip;
    }

    @Override
    public Encoder newEncoder() {
        return new TextEncoder();
    }

    @Override
    public void finish() throws IOException {
        writeHeaderOnce();
    }

    // Not earlier, so that a job which is refused leaves nothing on standard output.
    private void writeHeaderOnce() throws IOException {
        if (!started) {
            started = true;
            byte[] header = (String.join(String.valueOf(separator), columns.labels()) + "\n").getBytes(UTF_8);
            pack(header, header.length, gzip, out);
        }
    }

    static void pack(byte[] text, int length, boolean gzip, OutputStream to) throws IOException {
        if (gzip) {
            FastByteArrayOutputStream member = new FastByteArrayOutputStream();
            try (OutputStream deflater = new QuickGzip(member)) {
                deflater.write(text, 0, length);
            }
            to.write(member.array, 0, member.length);
        } else {
            to.write(text, 0, length);
        }
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    private final class TextEncoder implements Encoder {
        private final CellCache nameCells = new CellCache(names);
        private final CellCache[] annotations = columns.annotations().stream()
                .map(annotation -> new CellCache(annotation.byCode()))
                .toArray(CellCache[]::new);
        private final boolean marked = columns.mark() != Columns.Mark.NONE;
        private final CellCache marks =
                new CellCache(List.of(columns.mark().text(false), columns.mark().text(true)));
        private final TextBuffer text = new TextBuffer();
        private final FloatTexts floats = new FloatTexts();
        private final FastByteArrayOutputStream packed = new FastByteArrayOutputStream();

        @Override
        public void encode(PairTable rows) {
            for (int row = 0; row < rows.size(); row++) {
                encodeRow(rows, row);
            }
            try {
                if (gzip) {
                    pack(text.bytes(), text.length(), true, packed);
                    text.clear();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** Every cell is followed by a separator, and the last of these becomes the line's end. */
        private void encodeRow(PairTable rows, int row) {
            int source = rows.sourceCodes()[row];
            int target = rows.targetCodes()[row];
            text.append(nameCells.of(source));
            text.append(nameCells.of(target));
            for (int column = 0; column < rows.scoreColumnCount(); column++) {
                floats.append(rows.scoreColumn(column)[row], text);
                text.append(separator);
            }
            for (CellCache annotation : annotations) {
                text.append(annotation.of(source));
                text.append(annotation.of(target));
            }
            if (marked) {
                text.append(marks.of(rows.isKnown(row) ? 1 : 0));
            }
            text.bytes()[text.length() - 1] = '\n';
        }

        @Override
        public void write() {
            try {
                writeHeaderOnce();
                out.write(gzip ? packed.array : text.bytes(), 0, gzip ? packed.length : text.length());
                packed.reset();
                text.clear();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A value for each protein, turned into a cell when it is first needed. */
    private final class CellCache {
        private final List<?> values;
        private final long[][] cells;

        CellCache(List<?> values) {
            this.values = values;
            cells = new long[values.size()][];
        }

        long[] of(int code) {
            long[] cell = cells[code];
            return cell != null ? cell : make(code);
        }

        private long[] make(int code) {
            cells[code] = TextBuffer.cell(
                    (Cells.written(String.valueOf(values.get(code)), separator) + separator).getBytes(UTF_8));
            return cells[code];
        }
    }
}
