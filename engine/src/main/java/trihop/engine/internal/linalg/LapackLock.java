package trihop.engine.internal.linalg;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/** Allows one call into OpenBLAS at a time, since its number of threads is a setting of the whole process. */
public final class LapackLock {
    private static final Semaphore FREE = new Semaphore(1);

    private LapackLock() {}

    static void run(Runnable call) {
        try {
            FREE.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
        try {
            call.run();
        } finally {
            FREE.release();
        }
    }

    /** Takes the lock for good, unless a call is under way. Returns whether it did. */
    public static boolean tryRetire() {
        return FREE.tryAcquire();
    }
}
