package trihop.engine.internal.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.function.LongSupplier;
import trihop.engine.RefusedException;

/**
 * The memory that concurrent queries share for their large structures. A query reserves before it allocates, so two that
 * start together cannot both count on the same free memory.
 */
public final class MemoryBudget {
    /** Asking the system takes milliseconds, which a smaller amount is not worth. */
    private static final long WORTH_ASKING = 16 << 20;

    private final LongSupplier available;
    private final long limit;
    private long reserved;
    /** The most that the system has offered since nothing was reserved. */
    private long capacity;

    /** @param available what the system can still give */
    public MemoryBudget(LongSupplier available, long limit) {
        this.available = available;
        this.limit = limit;
    }

    /** Refuses a job, with both figures and the remedy, if {@code bytes} do not fit now. It reserves nothing. */
    public synchronized void require(long bytes, String purpose, String remedy) {
        long left = limit - reserved;
        if (bytes > WORTH_ASKING) {
            long now = available.getAsLong();
            capacity = Math.max(reserved == 0 ? 0 : capacity, now);
            left = Math.min(left, Math.min(now, capacity - reserved));
        }
        if (bytes > left) {
            throw new RefusedException(purpose + " needs " + gigabytes(bytes) + " of memory, but "
                    + gigabytes(Math.max(0, left)) + " is available; " + remedy);
        }
    }

    /** Reserves {@code bytes}, on the heap or in the arena, until the arena is closed. Any thread may use the arena. */
    public synchronized Arena reserve(long bytes, String purpose, String remedy) {
        require(bytes, purpose, remedy);
        reserved += bytes;
        return new Reservation(bytes);
    }

    private static String gigabytes(long bytes) {
        return String.format(Locale.ROOT, "%.2f GB", bytes / 1e9);
    }

    private final class Reservation implements Arena {
        private final Arena arena = Arena.ofShared();
        private final long bytes;

        Reservation(long bytes) {
            this.bytes = bytes;
        }

        @Override
        public MemorySegment allocate(long byteSize, long byteAlignment) {
            return arena.allocate(byteSize, byteAlignment);
        }

        @Override
        public MemorySegment.Scope scope() {
            return arena.scope();
        }

        @Override
        public void close() {
            arena.close();
            synchronized (MemoryBudget.this) {
                reserved -= bytes;
            }
        }
    }
}
