package trihop.engine.internal.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.function.BooleanSupplier;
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
    private final BooleanSupplier freeSome;
    private long reserved;
    /** The most that the system has offered since nothing was reserved. */
    private long capacity;

    /** @param available what the system can still give */
    public MemoryBudget(LongSupplier available, long limit) {
        this(available, limit, () -> false);
    }

    /** @param freeSome frees something that is only kept for later, and returns whether there was any */
    public MemoryBudget(LongSupplier available, long limit, BooleanSupplier freeSome) {
        this.available = available;
        this.limit = limit;
        this.freeSome = freeSome;
    }

    /** Refuses a job, with both figures and the remedy, if {@code bytes} do not fit now. It reserves nothing. */
    public void require(long bytes, String purpose, String remedy) {
        admit(bytes, 0, purpose, remedy);
    }

    /** Reserves {@code bytes}, on the heap or in the arena, until the arena is closed. Any thread may use the arena. */
    public Arena reserve(long bytes, String purpose, String remedy) {
        admit(bytes, bytes, purpose, remedy);
        return new Reservation(bytes);
    }

    private void admit(long needed, long toReserve, String purpose, String remedy) {
        long left;
        do {
            synchronized (this) {
                left = left(needed > WORTH_ASKING);
                if (needed <= left) {
                    reserved += toReserve;
                    return;
                }
            }
            // Outside the lock, since whoever frees memory has locks of its own.
        } while (needed <= limit && freeSome.getAsBoolean());
        throw new RefusedException(purpose + " needs " + gigabytes(needed) + " of memory, but "
                + gigabytes(Math.max(0, left)) + " is available; " + remedy);
    }

    private long left(boolean askSystem) {
        if (!askSystem) {
            return limit - reserved;
        }
        long now = available.getAsLong();
        capacity = Math.max(reserved == 0 ? 0 : capacity, now);
        return Math.min(now, Math.min(limit, capacity) - reserved);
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
