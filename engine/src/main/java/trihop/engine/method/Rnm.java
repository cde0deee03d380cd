package trihop.engine.method;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import trihop.engine.dense.Lapack;
import trihop.engine.dense.Matrix;
import trihop.engine.dense.Spectrum;
import trihop.engine.dense.Twins;
import trihop.engine.kernel.BreadthFirst;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * The mean percentile rank of three scores. With A = PΛPᵀ and |A| = P|Λ|Pᵀ they are l3; R A Rᵀ, with R = |A| (|A| + N)⁻¹ and the
 * noise N = 3 max(D, 1)^⅓; and P λ³/(λ² + M²) Pᵀ, with M = 0.95 max|λ|.
 */
final class Rnm {
    static final Method METHOD = new Method(
            "rnm",
            "The mean rank by l3 and by two models of a network's noise; a winner of the benchmark",
            "Wang et al. 2023",
            "n^3, and 20n^2 bytes",
            Set.of(Method.Trait.CANDIDATES_ONLY),
            (network, parameters, workers) -> prepare(network, workers));

    private static final double NOISE = 3;
    private static final double CUTOFF = 0.95;

    private Rnm() {}

    private static Scorer prepare(Network network, Workers workers) {
        Twins twins = new Twins(network);
        int size = twins.representatives.length;
        Lapack.requireRoom(size, 2 * Matrix.bytes(size, size) + Stack.bytes(network), "rnm");
        Lapack lapack = new Lapack(workers);
        try (Arena arena = Arena.ofShared();
                Network unweighted = network.withoutWeights()) {
            Matrix spectral = new Matrix(arena, size, size);
            Matrix filtered = new Matrix(arena, size, size);
            try (Arena scratchArena = Arena.ofConfined()) {
                workers.progress().report("Decomposing", 0, 1);
                Spectrum spectrum = Spectrum.largest(twins.merged, size, "rnm", lapack, scratchArena);
                Matrix scratch = new Matrix(scratchArena, size, size);
                // A nonnegative matrix has no eigenvalue larger in size than its largest.
                double cutoff = size == 0 ? 0 : CUTOFF * spectrum.values[0];
                spectrum.compose(
                        value -> value == 0 ? 0 : Math.pow(value, 3) / (value * value + cutoff * cutoff),
                        lapack,
                        scratch,
                        spectral);
                spectrum.compose(Math::abs, lapack, scratch, filtered);
                Matrix filter = spectrum.vectors;
                filter(
                        filtered,
                        i -> NOISE * Math.cbrt(Math.max(1, network.degree(twins.representatives[i]))),
                        lapack,
                        filter);
                lapack.multiply(filter, twins.merged, scratch);
                lapack.multiplySymmetric(scratch, filter, filtered);
                workers.progress().report("Decomposing", 1, 1);
            }
            clearEvenPairs(twins.merged, spectral, filtered);
            return new Stack(
                    Stack.Rule.MEAN,
                    network,
                    workers,
                    List.of(
                            () -> L3.METHOD.prepare(unweighted, workers),
                            () -> twins.expand(filtered),
                            () -> twins.expand(spectral)));
        }
    }

    /** Sets {@code out} to R = I − N (|A| + N)⁻¹, and spoils |A|. */
    private static void filter(Matrix signal, IntToDoubleFunction noiseOf, Lapack lapack, Matrix out) {
        float[] noise = new float[signal.rows];
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (float) noiseOf.applyAsDouble(i);
            signal.set(i, i, signal.get(i, i) + noise[i]);
        }
        lapack.invert(signal);
        for (int column = 0; column < noise.length; column++) {
            float[] cells = signal.column(column);
            for (int row = 0; row < noise.length; row++) {
                cells[row] *= -noise[row];
            }
            cells[column] += 1;
            out.setColumn(column, cells);
        }
    }

    /** Both scores are odd in A, so they are 0 within a side of a bipartite component. Rounding must not rank those pairs. */
    private static void clearEvenPairs(SparseMatrix a, Matrix... scores) {
        BreadthFirst search = new BreadthFirst(a);
        for (int[] members : BreadthFirst.components(a)) {
            int[] hops = search.hopsFrom(members[0]);
            boolean bipartite = IntStream.of(members)
                    .allMatch(x -> IntStream.range(a.offsets[x], a.offsets[x + 1])
                            .allMatch(entry -> hops[a.columns[entry]] != hops[x]));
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
