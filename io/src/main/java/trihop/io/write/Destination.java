package trihop.io.write;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Failures;

/** Where bytes go. A file is written beside its place and renamed into it, so that it appears whole or not at all. */
final class Destination implements AutoCloseable {
    final String name;
    final WritableByteChannel channel;
    private final Kind kind;
    private final @Nullable Draft draft;

    private enum Kind {
        FILE,
        DEVICE,
        /** The channel belongs to someone else, who may have more to write. */
        BORROWED_FILE,
        BORROWED_STREAM
    }

    private record Draft(Path path, Path target) {}

    private Destination(String name, WritableByteChannel channel, Kind kind, @Nullable Draft draft) {
        this.kind = kind;
        this.name = name;
        this.channel = channel;
        this.draft = draft;
    }

    /** A channel that stands for this path. */
    static Destination borrowed(Path path, WritableByteChannel channel) {
        return isStandardOutput(path)
                ? new Destination("standard output", channel, Kind.BORROWED_STREAM, null)
                : new Destination(path.toString(), channel, Kind.BORROWED_FILE, null);
    }

    private static boolean isStandardOutput(Path path) {
        return path.toString().equals("-") || path.toString().equals("/dev/stdout");
    }

    static Destination open(Path path) {
        if (isStandardOutput(path)) {
            return borrowed(path, new FileOutputStream(FileDescriptor.out).getChannel());
        }
        String name = path.toString();
        try {
            boolean exists = Files.exists(path);
            if (exists && (!Files.isRegularFile(path) || path.startsWith("/dev/fd") || name.equals("/dev/stderr"))) {
                return new Destination(name, FileChannel.open(path, WRITE, APPEND), Kind.DEVICE, null);
            }
            if (exists && !Files.isWritable(path)) {
                throw new AccessDeniedException(name);
            }
            Path target = exists
                    ? path.toRealPath()
                    : Files.isSymbolicLink(path) ? path.resolveSibling(Files.readSymbolicLink(path)) : path;
            Path draft = target.resolveSibling(".trihop-" + Long.toHexString(System.nanoTime()) + ".part");
            FileChannel channel = FileChannel.open(draft, WRITE, CREATE_NEW);
            draft.toFile().deleteOnExit();
            PosixFileAttributeView earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (exists && earlier != null) {
                // A private file must stay private.
                Files.setPosixFilePermissions(draft, earlier.readAttributes().permissions());
            }
            return new Destination(name, channel, Kind.FILE, new Draft(draft, target));
        } catch (IOException e) {
            throw Failures.cannot("write", name, e);
        }
    }

    /** Whether it is a file that can be read in any order afterwards, and not a pipe or a device. */
    boolean isFile() {
        return kind == Kind.FILE || kind == Kind.BORROWED_FILE;
    }

    void commit() throws IOException {
        closeChannel();
        if (draft != null) {
            Files.move(draft.path(), draft.target(), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Discards a file that was not committed. */
    @Override
    public void close() throws IOException {
        closeChannel();
        if (draft != null) {
            Files.deleteIfExists(draft.path());
        }
    }

    private void closeChannel() throws IOException {
        if (kind == Kind.FILE || kind == Kind.DEVICE) {
            channel.close();
        }
    }
}
