package trihop.io.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;

/** A file to read: plain, gzipped, zipped or a workbook. The path {@code -} is standard input. */
public final class Input {
    private static final String GZIP_START = "\u001f\u008b";
    private static final int BUFFER_BYTES = 1 << 16;

    private Input() {}

    public static String name(Path path) {
        return path.toString().equals("-") ? "standard input" : path.toString();
    }

    @FunctionalInterface
    interface Reader<T> {
        T read(String file, BufferedInputStream in) throws IOException;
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

    static BufferedInputStream open(Path path) throws IOException {
        Buffered in = new Buffered(isStandardInput(path) ? System.in : Files.newInputStream(path));
        try {
            if (startsWith(in, Zip.START)) {
                try (Buffered zip = in) {
                    in = new Buffered(Zip.open(seekable(path, zip, Zip.START)));
                }
            }
            if (startsWith(in, GZIP_START)) {
                BoundedInputStream packed =
                        BoundedInputStream.builder().setInputStream(in).get();
                return new Buffered(new Unpacked(new GZIPInputStream(packed, BUFFER_BYTES), packed::getCount));
            }
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private static final class Buffered extends BufferedInputStream {
        Buffered(InputStream in) {
            super(in, BUFFER_BYTES);
        }

        @Override
        public synchronized int read(byte[] bytes, int from, int length) throws IOException {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("interrupted");
            }
            return super.read(bytes, from, length);
        }

        // A pipe that is empty for a moment must not end a file of several gzip members.
        @Override
        public int available() {
            return 1;
        }
    }

    /** For a format with its index at the end. What comes through a pipe or a decompressor is held in memory. */
    static SeekableByteChannel seekable(Path path, BufferedInputStream in, String start) throws IOException {
        return isUnpackedFile(path, start)
                ? Files.newByteChannel(path)
                : new SeekableInMemoryByteChannel(in.readAllBytes());
    }

    /** On macOS, a second stream of {@code /dev/stdin} or {@code /dev/fd/3} would share its position with the first. */
    static boolean isCheapToOpenAgain(Path path) throws IOException {
        Path whole = path.toAbsolutePath().normalize();
        return !whole.startsWith("/dev/fd")
                && !whole.startsWith("/dev/stdin")
                && isUnpackedFile(path, "")
                && !isUnpackedFile(path, Zip.START);
    }

    /** Whether the path is a file that itself starts so. */
    static boolean isUnpackedFile(Path path, String start) throws IOException {
        if (isStandardInput(path) || !Files.isRegularFile(path)) {
            return false;
        }
        try (BufferedInputStream raw = new BufferedInputStream(Files.newInputStream(path))) {
            return startsWith(raw, start);
        }
    }

    /** {@code start} has a character for each byte. */
    static boolean startsWith(BufferedInputStream in, String start) throws IOException {
        return new String(peek(in, start.length()), ISO_8859_1).equals(start);
    }

    static byte[] peek(BufferedInputStream in, int bytes) throws IOException {
        in.mark(bytes);
        byte[] start = in.readNBytes(bytes);
        in.reset();
        return start;
    }

    /** On any other file system, {@code -} is a file like the rest. */
    private static boolean isStandardInput(Path path) {
        return path.toString().equals("-") && isOnDisk(path);
    }

    static boolean isOnDisk(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }
}
