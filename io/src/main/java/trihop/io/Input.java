package trihop.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ObjLongConsumer;
import java.util.zip.GZIPInputStream;

/** A file to read, gzipped or not. The path {@code -} is standard input. */
final class Input {
    private static final int BUFFER_BYTES = 1 << 16;

    private Input() {}

    static String name(Path path) {
        return isStandardInput(path) ? "standard input" : path.toString();
    }

    @FunctionalInterface
    interface Reader<T> {
        T read(String file, BufferedInputStream in) throws IOException;
    }

    /** What the reader makes of a file, which is then closed. */
    static <T> T read(Path path, Reader<T> reader) {
        return keptOpen(path, (file, in) -> {
            try (in) {
                return reader.read(file, in);
            }
        });
    }

    /** For a reader whose result goes on reading, and closes the file. */
    static <T> T keptOpen(Path path, Reader<T> reader) {
        try {
            BufferedInputStream in = open(path);
            try {
                return reader.read(name(path), in);
            } catch (IOException | RuntimeException e) {
                in.close();
                throw e;
            }
        } catch (IOException e) {
            throw Failures.cannot("read", name(path), e);
        }
    }

    /** Gives each line that is not blank, trimmed, with its number. Encodings and line ends are those of tables. */
    static void forEachLine(Path path, ObjLongConsumer<String> action) {
        try (TextTable lines = keptOpen(path, TextTable::ofLines)) {
            for (Row row; (row = lines.next()) != null; ) {
                action.accept(row.cell(0), row.line());
            }
        }
    }

    private static BufferedInputStream open(Path path) throws IOException {
        InputStream raw = isStandardInput(path) ? System.in : Files.newInputStream(path);
        try {
            BufferedInputStream in = new BufferedInputStream(raw, BUFFER_BYTES) {
                // A pipe that is empty for a moment must not end a file of several gzip members.
                @Override
                public int available() {
                    return 1;
                }
            };
            byte[] magic = peek(in, 2);
            boolean gzip = magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b;
            return gzip ? new BufferedInputStream(new GZIPInputStream(in, BUFFER_BYTES), BUFFER_BYTES) : in;
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    static byte[] peek(BufferedInputStream in, int bytes) throws IOException {
        in.mark(bytes);
        byte[] start = in.readNBytes(bytes);
        in.reset();
        return start;
    }

    private static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }
}
