package trihop.engine;

import java.util.Map;
import trihop.engine.internal.kernel.KernelFamilies;
import trihop.engine.internal.kernel.SparseKernels;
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

    /** Starts compiling the deferred kernels of sparse products in the background, as while a large network is read. */
    public static void compileSparseKernels() {
        SparseKernels.compileAhead();
    }

    /** The same for every family, as in a program that has answered its first query and will stay. */
    public static void compileAllKernels() {
        KernelFamilies.compileAhead();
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
