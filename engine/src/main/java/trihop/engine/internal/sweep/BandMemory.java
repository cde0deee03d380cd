package trihop.engine.internal.sweep;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;

/** The floats in which a sweep keeps its {@link ReverseHalves}. All its bands use the same, since fresh memory is slow to touch. */
final class BandMemory implements AutoCloseable {
    /** Up to this much is scratch on the heap, because closing a shared arena stops every thread. */
    private static final long HEAP_BYTES = 2 << 20;

    private static final int PAGE = 1 << 18;

    private final @Nullable Arena arena;
    private final MemorySegment[] pages;

    BandMemory(long floats, Workers workers) {
        long bytes = Float.BYTES * floats;
        arena = bytes <= HEAP_BYTES
                ? null
                : workers.memory().reserve(bytes, "scoring in both directions", "use a method such as l3");
        pages = new MemorySegment[(int) Math.ceilDiv(floats, PAGE)];
        try {
            if (floats > 0) {
                workers.run(
                        "Preparing",
                        pages.length,
                        false,
                        () -> page -> pages[page] = allocate((int) Math.min(PAGE, floats - (long) page * PAGE)));
            }
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    private MemorySegment allocate(int floats) {
        return arena == null ? MemorySegment.ofArray(new float[floats]) : arena.allocate(JAVA_FLOAT, floats);
    }

    /** Copies {@code count} floats, from float {@code first} on, to the array from {@code at} on. */
    void read(long first, float[] to, int at, int count) {
        for (int done = 0, length; done < count; done += length) {
            long place = first + done;
            length = (int) Math.min(count - done, PAGE - place % PAGE);
            MemorySegment.copy(
                    pages[(int) (place / PAGE)], JAVA_FLOAT, Float.BYTES * (place % PAGE), to, at + done, length);
        }
    }

    void write(long first, float[] from, int count) {
        for (int done = 0, length; done < count; done += length) {
            long place = first + done;
            length = (int) Math.min(count - done, PAGE - place % PAGE);
            MemorySegment.copy(
                    from, done, pages[(int) (place / PAGE)], JAVA_FLOAT, Float.BYTES * (place % PAGE), length);
        }
    }

    @Override
    public void close() {
        if (arena != null) {
            arena.close();
        }
    }
}
