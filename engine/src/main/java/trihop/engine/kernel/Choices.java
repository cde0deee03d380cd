package trihop.engine.kernel;

/** One choice for each family, so that a job compiles only the kernels that it uses. */
final class Choices {
    static final KernelChoice<SparseKernels> SPARSE =
            new KernelChoice<>(SparseKernels.class, new PlainSparseKernels(), Drills::sparse);
    static final KernelChoice<SetKernels> SET =
            new KernelChoice<>(SetKernels.class, new PlainSetKernels(), Drills::set);
    static final KernelChoice<BucketKernels> BUCKET =
            new KernelChoice<>(BucketKernels.class, new PlainBucketKernels(), Drills::bucket);
    static final KernelChoice<PowerKernels> POWER =
            new KernelChoice<>(PowerKernels.class, new PlainPowerKernels(), Drills::power);
    static final KernelChoice<LayerKernels> LAYER =
            new KernelChoice<>(LayerKernels.class, new PlainLayerKernels(), Drills::layer);
    static final KernelChoice<DenseKernels> DENSE =
            new KernelChoice<>(DenseKernels.class, new PlainDenseKernels(), Drills::dense);
    static final KernelChoice<WalkKernels> WALK =
            new KernelChoice<>(WalkKernels.class, new PlainWalkKernels(), Drills::walk);

    private Choices() {}
}
