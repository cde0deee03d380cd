package trihop.engine.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Chooses between the plain and the vector kernels. Vector API code crawls until C2 has compiled it, which takes longer
 * than a whole HuRI job. So work starts on the plain loops; once there is enough of it, a background thread rehearses
 * the vector kernels and swaps them in when they win.
 */
final class KernelChoice {
    /** {@code auto}, {@code off}, or a width in bits to use from the start. */
    static final String PROPERTY = "trihop.vectors";

    private static final String VECTOR_MODULE = "jdk.incubator.vector";

    /** About as many multiply-adds as the plain loops do in the time that the rehearsal takes. */
    private static final long WORTH_COMPILING = 500_000_000;

    private static final String SETTING = System.getProperty(PROPERTY, "auto");
    private static final AtomicBoolean settled = new AtomicBoolean(!SETTING.equals("auto"));
    private static final AtomicLong plainWork = new AtomicLong();
    private static volatile Kernels current =
            Integer.getInteger(PROPERTY) != null && loadVectorModule() ? vectorKernels() : new PlainKernels();

    private KernelChoice() {}

    static Kernels current() {
        return current;
    }

    static void didPlainWork(long multiplyAdds) {
        if (!settled.get() && plainWork.addAndGet(multiplyAdds) > WORTH_COMPILING) {
            warmUp();
        }
    }

    static void warmUp() {
        if (settled.compareAndSet(false, true)) {
            Thread.ofPlatform().daemon().name("trihop-warm-up").start(() -> {
                if (loadVectorModule()) {
                    Kernels vector = vectorKernels();
                    if (new Rehearsal().repeatUntilFaster(vector, current)) {
                        current = vector;
                    }
                }
            });
        }
    }

    // By name, because verifying this class must not load one that needs the module.
    private static Kernels vectorKernels() {
        try {
            return Class.forName("trihop.engine.kernel.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector kernels are missing", e);
        }
    }

    /**
     * Library users pass --add-modules. That flag prints a notice and slows every start, so the command line's manifest
     * instead exports the JDK's own on-demand loader. With neither, the plain loops serve.
     */
    private static boolean loadVectorModule() {
        if (ModuleLayer.boot().findModule(VECTOR_MODULE).isPresent()) {
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, VECTOR_MODULE);
            return true;
        } catch (ReflectiveOperationException notExported) {
            return false;
        }
    }
}
