package trihop.engine;

import java.util.Collection;
import java.util.Map;
import trihop.engine.internal.kernel.KernelFamilies;
import trihop.engine.internal.kernel.VectorModule;
import trihop.engine.internal.linalg.LapackLock;

/** What a program may want to know or set about the engine's use of its JVM. The engine changes nothing there by itself. */
public final class EngineRuntime {
    private EngineRuntime() {}

    /**
     * Starts on plain loops, and swaps each family of vector kernels in once the JIT has compiled it. That suits a program that
     * may end within a second or two. Call it before any query; no result changes.
     */
    public static void deferVectorKernels() {
        VectorModule.defer();
    }

    /**
     * Starts compiling deferred kernels in the background, in this order, as while a large network is read.
     *
     * @param families as {@link #vectorWidths()} names them
     */
    public static void compileKernels(Collection<String> families) {
        families.forEach(KernelFamilies::compileAhead);
    }

    /** For each family of kernels, by name, the width of its vectors in bits, or 0 while it is on plain loops. */
    public static Map<String, Integer> vectorWidths() {
        return KernelFamilies.widths();
    }

    /**
     * For a shutdown hook: lets no further call into OpenBLAS start. Returns false if one is under way. The process must then
     * end without the C library's destructors, because OpenBLAS's would wait for that call for ever.
     */
    public static boolean stopNativeCalls() {
        return LapackLock.tryRetire();
    }
}
