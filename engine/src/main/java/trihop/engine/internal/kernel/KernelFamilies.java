package trihop.engine.internal.kernel;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Each family of kernels is chosen on its own, so that a job compiles only those that it uses. The two numbers count
 * multiply-adds on the plain loops. After the first, the vector form is compiled in the background; after the second, the job
 * waits for it. They are lower where the vector form gains more.
 */
public final class KernelFamilies {
    private static final long MILLION = 1_000_000;

    static final KernelChoice<SparseKernels> SPARSE =
            choice(SparseKernels.class, new PlainSparseKernels(), WarmupWorkloads::sparse, 500, 1500);
    static final KernelChoice<SetKernels> SET =
            choice(SetKernels.class, new PlainSetKernels(), WarmupWorkloads::set, 500, 2000);
    static final KernelChoice<BucketKernels> BUCKET =
            choice(BucketKernels.class, new PlainBucketKernels(), WarmupWorkloads::bucket, 500, 2000);
    static final KernelChoice<PowerKernels> POWER =
            choice(PowerKernels.class, new PlainPowerKernels(), WarmupWorkloads::power, 5, 20);
    static final KernelChoice<LayerKernels> LAYER =
            choice(LayerKernels.class, new PlainLayerKernels(), WarmupWorkloads::layer, 5, 50);
    static final KernelChoice<DenseKernels> DENSE =
            choice(DenseKernels.class, new PlainDenseKernels(), WarmupWorkloads::dense, 30, 200);
    static final KernelChoice<WalkKernels> WALK =
            choice(WalkKernels.class, new PlainWalkKernels(), WarmupWorkloads::walk, 300, 400);
    static final KernelChoice<BitKernels> BIT =
            choice(BitKernels.class, new PlainBitKernels(), WarmupWorkloads::bit, 100, 1000);

    static final Map<String, KernelChoice<?>> BY_NAME = new TreeMap<>(Map.of(
            "sparse", SPARSE, "set", SET, "bucket", BUCKET, "power", POWER, "layer", LAYER, "dense", DENSE, "walk",
            WALK, "bit", BIT));

    private KernelFamilies() {}

    public static void compileAhead(String family) {
        KernelChoice<?> choice = BY_NAME.get(family);
        if (choice == null) {
            throw new IllegalArgumentException("no kernels are called " + family);
        }
        choice.compileAhead();
    }

    /** For each family, by name, the width of its vectors in bits, or 0 while it is on plain loops. */
    public static Map<String, Integer> widths() {
        Map<String, Integer> widths = new TreeMap<>();
        BY_NAME.forEach((name, choice) -> widths.put(name, choice.isVector() ? Width.BITS : 0));
        return widths;
    }

    private static <K> KernelChoice<K> choice(
            Class<K> family,
            K plain,
            Supplier<List<Consumer<K>>> workloads,
            long millionsToCompile,
            long millionsToWait) {
        Supplier<@Nullable K> compile = () -> {
            K vector = VectorModule.kernels(family);
            return vector != null && Warmup.compiles(workloads.get(), plain, vector) ? vector : null;
        };
        return VectorModule.isDeferred()
                ? KernelChoice.deferred(plain, compile, millionsToCompile * MILLION, millionsToWait * MILLION)
                : KernelChoice.fixed(plain, VectorModule.kernels(family));
    }
}
