package trihop.io;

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
        private final byte[] edgeMark = columns.mark().text(true).getBytes(UTF_8);
        private final byte[] otherMark = columns.mark().text(false).getBytes(UTF_8);
        private final TextBuffer text = new TextBuffer();
        private final FastByteArrayOutputStream pending = new FastByteArrayOutputStream();

        @Override
        public void encode(PairTable rows) {
            text.clear();
            for (int row = 0; row < rows.size(); row++) {
                encodeRow(rows, row);
            }
            try {
                pack(text.bytes(), text.length(), gzip, pending);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private void encodeRow(PairTable rows, int row) {
            encodeEnds(nameCells, rows, row);
            for (int column = 0; column < rows.scoreColumnCount(); column++) {
                text.append(separator);
                text.append(rows.scoreColumn(column)[row]);
            }
            for (CellCache annotation : annotations) {
                text.append(separator);
                encodeEnds(annotation, rows, row);
            }
            if (columns.mark() != Columns.Mark.NONE) {
                text.append(separator);
                text.append(rows.isKnown(row) ? edgeMark : otherMark);
            }
            text.append('\n');
        }

        private void encodeEnds(CellCache cells, PairTable rows, int row) {
            text.append(cells.of(rows.sourceCodes()[row]));
            text.append(separator);
            text.append(cells.of(rows.targetCodes()[row]));
        }

        @Override
        public void write() {
            try {
                writeHeaderOnce();
                out.write(pending.array, 0, pending.length);
                pending.reset();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A value for each protein, turned into a cell when it is first needed. */
    private final class CellCache {
        private final List<?> values;
        private final byte[][] cells;

        CellCache(List<?> values) {
            this.values = values;
            cells = new byte[values.size()][];
        }

        byte[] of(int code) {
            if (cells[code] == null) {
                cells[code] = Cells.written(String.valueOf(values.get(code)), separator)
                        .getBytes(UTF_8);
            }
            return cells[code];
        }
    }
}
