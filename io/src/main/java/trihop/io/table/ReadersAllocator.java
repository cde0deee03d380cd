package trihop.io.table;

import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferManager;
import org.apache.arrow.memory.RootAllocator;
import org.jspecify.annotations.Nullable;

/** Frees all its buffers when it is closed. Arrow's readers keep those of a batch that failed to load, which a server would never get back. */
final class ReadersAllocator extends RootAllocator {
    private final List<ArrowBuf> given = new ArrayList<>();
    private int pruneAt = 64;

    ReadersAllocator() {
        super(Runtime.getRuntime().maxMemory());
    }

    @Override
    public ArrowBuf buffer(long size, @Nullable BufferManager manager) {
        if (given.size() == pruneAt) {
            given.removeIf(buffer -> buffer.refCnt() == 0);
            pruneAt = Math.max(pruneAt, 2 * given.size());
        }
        ArrowBuf buffer = super.buffer(size, manager);
        if (size > 0) {
            given.add(buffer);
        }
        return buffer;
    }

    @Override
    public synchronized void close() {
        for (ArrowBuf buffer : given) {
            if (buffer.refCnt() > 0) {
                buffer.getReferenceManager().release(buffer.refCnt());
            }
        }
        super.close();
    }
}
