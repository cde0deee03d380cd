package trihop.cli;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import trihop.engine.EngineRuntime;
import trihop.engine.method.Method;

/** What the command line decides about its own process. A program that uses the engine as a library gets none of it. */
final class JvmPolicy {
    /** From about this size on, scoring a network lasts long enough for the vector kernels to pay. */
    private static final long LARGE_FILE_BYTES = 2_500_000;

    /** A method that spends its time in a family of kernels, and the size of file from which that is worth compiling early. */
    private record Need(String method, String family, long fileBytes) {}

    private static final List<Need> NEEDS = List.of(
            new Need("rws", "walk", 500_000),
            new Need("rws", "dense", 50_000),
            new Need("learned", "power", 50_000),
            new Need("learned", "layer", 50_000),
            new Need("glee", "dense", 50_000),
            new Need("spc", "sparse", 50_000),
            new Need("spc", "dense", 50_000),
            new Need("mds", "dense", 50_000),
            new Need("simrank", "sparse", 500_000),
            new Need("rwr", "dense", 500_000),
            new Need("act", "dense", 500_000));

    private static final int GZIP_RATIO = 4;

    private static final AtomicBoolean HAS_SERVED = new AtomicBoolean();

    private JvmPolicy() {}

    /** Many jobs end before the vector kernels could be compiled, so all start on plain loops. */
    static void apply() {
        EngineRuntime.deferVectorKernels();
        Runtime.getRuntime().addShutdownHook(new Thread(JvmPolicy::prepareExit, "trihop-exit"));
    }

    /** Call it before the networks are read, which leaves a core free for the compiler. */
    static void beforeScoring(List<Path> networks, List<Method> methods) {
        long bytes = 0;
        for (Path path : networks) {
            bytes += size(path) * (path.toString().endsWith(".gz") ? GZIP_RATIO : 1);
        }
        for (Need need : NEEDS) {
            if (bytes > need.fileBytes
                    && methods.stream().anyMatch(method -> method.name().equals(need.method))) {
                EngineRuntime.compileKernels(List.of(need.family));
            }
        }
        if (bytes > LARGE_FILE_BYTES) {
            EngineRuntime.compileKernels(List.of("sparse"));
        }
    }

    private static long size(Path path) {
        try {
            return Files.size(path);
        } catch (IOException reportedByTheReader) {
            return 0;
        }
    }

    /** Ranking among all pairs by several methods, or in several folds, is long on any real network. */
    static void beforeRanking(List<Method> methods) {
        EngineRuntime.compileKernels(
                methods.size() > 1 ? List.of("sparse", "set", "bucket") : List.of("sparse", "bucket"));
    }

    /** A server stays, so once it has answered, it compiles every kernel before a job has to wait for one. */
    static void afterServedJob() {
        if (!HAS_SERVED.getAndSet(true)) {
            EngineRuntime.compileKernels(List.of("sparse"));
            EngineRuntime.compileKernels(EngineRuntime.vectorWidths().keySet());
        }
    }

    /** If a signal comes during a call into OpenBLAS, has the C library end the process before the destructors would hang it. */
    @SuppressWarnings("restricted")
    private static void prepareExit() {
        if (EngineRuntime.stopNativeCalls()) {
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
