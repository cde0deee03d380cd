package trihop.engine.dense;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Optional;
import java.util.concurrent.Semaphore;

/**
 * One call into OpenBLAS at a time, since its number of threads is a setting of the whole process. It also sees the process out:
 * OpenBLAS's destructor waits for its threads, and never returns if a signal ends the JVM during a call.
 */
final class LapackLock {
    private static final Semaphore FREE = new Semaphore(1);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(LapackLock::prepareExit, "trihop-lapack-exit"));
    }

    private LapackLock() {}

    static void run(Runnable call) {
        FREE.acquireUninterruptibly();
        try {
            call.run();
        } finally {
            FREE.release();
        }
    }

    /** Lets no further call start. During one, has the C library end the process after the JVM's clean-up and before the destructors. */
    @SuppressWarnings("restricted")
    private static void prepareExit() {
        if (FREE.tryAcquire()) {
            return;
        }
        Linker linker = Linker.nativeLinker();
        Optional<MemorySegment> onExit = linker.defaultLookup().find("on_exit");
        if (onExit.isPresent()) {
            try {
                linker.downcallHandle(onExit.get(), FunctionDescriptor.ofVoid(ValueLayout.ADDRESS, ValueLayout.ADDRESS))
                        .invokeExact(linker.defaultLookup().findOrThrow("_exit"), MemorySegment.NULL);
            } catch (Throwable e) {
                throw new LinkageError("cannot call on_exit", e);
            }
        }
    }
}
