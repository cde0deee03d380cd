package trihop.engine.internal.method.factors;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.BreadthFirst;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.Products;
import trihop.engine.internal.linalg.Spectrum;
import trihop.engine.internal.linalg.SymmetricMatrix;
import trihop.engine.internal.method.combined.Stack;
import trihop.engine.internal.method.paths.L3;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * The mean percentile rank of three scores. With A = PΛPᵀ and |A| = P|Λ|Pᵀ they are l3; R A Rᵀ, with R = |A| (|A| + N)⁻¹ and the
 * noise N = 3 max(D, 1)^⅓; and P λ³/(λ² + M²) Pᵀ, with M = 0.95 max|λ|.
 */
public final class Rnm {
    public static final Method METHOD = new Method(
            "rnm",
            "The mean rank by l3 and by two models of a network's noise; a winner of the benchmark",
            "Wang et al. 2023",
            "n^3, and 20n^2 bytes",
            Set.of(Method.Trait.CANDIDATES_ONLY),
            (network, parameters, workers) -> prepare(network, workers));

    private static final double NOISE = 3;
    private static final double CUTOFF = 0.95;

    /** A score below this share of λ_max is rounding noise, which moves with the threads. It is tied at 0, not ranked. */
    private static final double PRECISION = Math.ulp(1f);

    private Rnm() {}

    private static Scorer prepare(Network network, Workers workers) {
        Twins twins = new Twins(network);
        int size = twins.representatives.length;
        long square = DenseMatrix.bytes(size, size);
        Spectrum.requireRoom(size, 2 * square + Stack.bytes(network, 3), "rnm", workers);
        workers.progress().report("Decomposing", 0, 1);
        try (Arena arena = Spectrum.reserve(2 * square, "rnm", workers)) {
            DenseMatrix spectral = new DenseMatrix(arena, size, size, workers.silent());
            DenseMatrix filtered = new DenseMatrix(arena, size, size, workers.silent());
            float precision;
            try (Spectrum spectrum = Spectrum.whole(twins.merged, "rnm", workers.silent());
                    Arena _ = Spectrum.reserve(SymmetricMatrix.bytes(size), "rnm", workers)) {
                // A nonnegative matrix has no eigenvalue larger in size than its largest.
                double largest = size == 0 ? 0 : spectrum.values[0];
                double cutoff = CUTOFF * largest;
                precision = (float) (PRECISION * largest);
                spectrum.compose(
                        value -> value == 0 ? 0 : Math.pow(value, 3) / (value * value + cutoff * cutoff),
                        filtered,
                        workers,
                        spectral::setCells);
                SymmetricMatrix signal = new SymmetricMatrix(size, workers.silent());
                spectrum.compose(Math::abs, filtered, workers, signal::setCells);
                // The eigenvectors are no longer needed, so R reuses their memory.
                DenseMatrix filter = spectrum.vectors;
                filter(
                        signal,
                        i -> NOISE * Math.cbrt(Math.max(1, network.degree(twins.representatives[i]))),
                        workers.silent(),
                        filter);
                try (Arena scratch = Spectrum.reserve(square, "rnm", workers)) {
                    DenseMatrix half = new DenseMatrix(scratch, size, size, workers.silent());
                    Products.multiply(filter, twins.merged, workers, half);
                    Products.lowerTriangle(half, filter, workers, filtered::setCells);
                }
            }
            workers.progress().report("Decomposing", 1, 1);
            clearEvenPairs(twins.merged, spectral, filtered);
            return Stack.of(
                    Stack.Rule.MEAN,
                    network,
                    workers,
                    List.of(
                            () -> L3.METHOD.prepare(network.unweightedView(), workers),
                            () -> twins.expand(filtered, precision),
                            () -> twins.expand(spectral, precision)));
        }
    }

    /** Sets {@code out} to R = I − N (|A| + N)⁻¹, and overwrites |A|. */
    private static void filter(SymmetricMatrix signal, IntToDoubleFunction noise, Workers workers, DenseMatrix out) {
        for (int i = 0; i < out.rows; i++) {
            signal.set(i, i, signal.get(i, i) + (float) noise.applyAsDouble(i));
        }
        signal.invertAndNegate(workers);
        workers.run("", out.rows, false, () -> row -> {
            float[] cells = signal.negatedRow(row, out.columns);
            float factor = (float) -noise.applyAsDouble(row);
            for (int column = 0; column < cells.length; column++) {
                cells[column] *= factor;
            }
            cells[row] += 1;
            out.setRow(row, cells);
        });
    }

    /** Both scores are odd in A, so they are 0 within a side of a bipartite component. Rounding must not rank those pairs. */
    private static void clearEvenPairs(SparseMatrix a, DenseMatrix... scores) {
        BreadthFirst search = new BreadthFirst(a);
        for (int[] members : BreadthFirst.components(a)) {
            int[] hops = search.hopsFrom(members[0]);
            boolean bipartite = IntStream.of(members)
                    .allMatch(x ->
                            IntStream.range(a.start(x), a.end(x)).allMatch(entry -> hops[a.column(entry)] != hops[x]));
            for (int i = 0; bipartite && i < members.length; i++) {
                for (int j = i; j < members.length; j++) {
                    for (int part = 0; part < scores.length && (hops[members[i]] + hops[members[j]]) % 2 == 0; part++) {
                        scores[part].set(members[j], members[i], 0);
                    }
                }
            }
        }
    }
}
