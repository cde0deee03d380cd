package trihop.engine.internal.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import trihop.engine.RefusedException;

/**
 * The memory that concurrent queries share for their large structures. A query reserves before it allocates, so two that
 * start together cannot both count on the same free memory.
 */
public final class MemoryBudget {
    /** Asking the system takes milliseconds, which a smaller amount is not worth. */
    private static final long WORTH_ASKING = 16 << 20;

    private final Shared shared;

    /** What the reservations through this view hold; the views of one budget share the rest. */
    private final AtomicLong heldHere = new AtomicLong();

    /**
     * @param available what the system can still give
     * @param makeRoom is told how many bytes a job lacks, and returns whether it has freed any
     */
    public MemoryBudget(LongSupplier available, long limit, LongPredicate makeRoom) {
        this(new Shared(available, limit, makeRoom));
    }

    private MemoryBudget(Shared shared) {
        this.shared = shared;
    }

    /** The same budget, with its own count of {@link #held()}. */
    public MemoryBudget view() {
        return new MemoryBudget(shared);
    }

    public long held() {
        return heldHere.get();
    }

    /** What could be reserved now. */
    public long left() {
        return shared.tryReserve(Long.MAX_VALUE, 0);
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
            left = shared.tryReserve(needed, toReserve);
            if (needed <= left) {
                heldHere.addAndGet(toReserve);
                return;
            }
            // Outside the lock, since whoever frees memory has locks of its own.
        } while (shared.makeRoom.test(needed - left));
        throw new RefusedException(purpose + " needs " + gigabytes(needed) + " of memory, but "
                + gigabytes(Math.max(0, left)) + " is available; " + remedy);
    }

    private static final class Shared {
        private final LongSupplier available;
        private final long limit;
        private final LongPredicate makeRoom;
        private long reserved;

        /** The most that the system has offered since nothing was reserved. */
        private long capacity;

        Shared(LongSupplier available, long limit, LongPredicate makeRoom) {
            this.available = available;
            this.limit = limit;
            this.makeRoom = makeRoom;
        }

        /** Returns what was left before, and reserves only if that is enough. */
        synchronized long tryReserve(long needed, long toReserve) {
            long left = limit - reserved;
            if (needed > WORTH_ASKING) {
                long now = available.getAsLong();
                capacity = Math.max(reserved == 0 ? 0 : capacity, now);
                left = Math.min(left, Math.min(now, capacity - reserved));
            }
            reserved += needed <= left ? toReserve : 0;
            return left;
        }

        synchronized void giveBack(long bytes) {
            reserved -= bytes;
        }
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
            heldHere.addAndGet(-bytes);
            shared.giveBack(bytes);
        }
    }
}
