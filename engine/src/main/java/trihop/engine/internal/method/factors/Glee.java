package trihop.engine.internal.method.factors;

import java.util.List;
import java.util.Set;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.Spectrum;
import trihop.engine.internal.method.DotProducts;
import trihop.engine.internal.method.SparseScores;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** −⟨z_x, z_y⟩, z being the eigenvectors of the Laplacian's largest eigenvalues, each times √λ. With all of them that is A. */
public final class Glee {
    private static final TypedParameter<Integer> DIMENSIONS =
            TypedParameter.count("dimensions", "how many eigenvectors", 128, 1, 4096);

    public static final Method METHOD = new Method(
            "glee",
            "The geometric Laplacian eigenmap embedding",
            "Torres et al. 2020",
            "dimensions (m + n^2)",
            Set.of(),
            List.of(DIMENSIONS.listing()),
            Glee::prepare);

    private Glee() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int dimensions = DIMENSIONS.in(parameters);
        SparseMatrix a = network.adjacency().ones();
        if (dimensions >= a.rowCount()) {
            return whole(a);
        }
        SparseMatrix laplacian = a.plusIdentity().mapped((x, y, value) -> x == y ? a.rowLength(x) - a.get(x, x) : -1);
        try (Spectrum spectrum = Spectrum.largest(laplacian, 0, dimensions, "glee", workers)) {
            return DotProducts.of(spectrum.points(value -> -value), spectrum.points(value -> 1), workers);
        }
    }

    /** Exactly A, or a list would rank rounding errors. */
    private static Scorer whole(SparseMatrix a) {
        return Scorer.of(new SparseScores(a))
                .withWarnings(
                        List.of(
                                "glee has a dimension for every protein, so it only gives back the edges; set the parameter dimensions lower"));
    }
}
