package trihop.engine.method;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import trihop.engine.dense.Lapack;
import trihop.engine.dense.Spectrum;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.profile.DotProducts;
import trihop.engine.sweep.Finished;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/** −⟨z_x, z_y⟩, z being the eigenvectors of the Laplacian's largest eigenvalues, each times √λ. With all of them that is A. */
final class Glee {
    static final Method METHOD = new Method(
            "glee",
            "The geometric Laplacian eigenmap embedding",
            "Torres et al. 2020",
            "n^3, and 4n^2 bytes",
            Set.of(),
            List.of(new Method.Parameter("dimensions", "how many eigenvectors; default 128")),
            Glee::prepare);

    private Glee() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int dimensions = parameters.count("dimensions", 128, 1, 4096);
        SparseMatrix a = network.adjacency().ones();
        if (dimensions >= a.rowCount()) {
            return whole(a);
        }
        SparseMatrix laplacian = a.plusIdentity().mapped((x, y, value) -> x == y ? a.rowLength(x) - a.get(x, x) : -1);
        try (Arena arena = Arena.ofConfined()) {
            Spectrum spectrum = Spectrum.largest(laplacian, dimensions, "glee", new Lapack(workers), arena);
            return DotProducts.of(spectrum.points(value -> -value), spectrum.points(value -> 1), workers);
        }
    }

    /** Exactly A, or a list would rank rounding errors. */
    private static Scorer whole(SparseMatrix a) {
        return new Scorer() {
            @Override
            public Supplier<Filler> against(int[] targets) {
                return () -> Finished.of((x, y, unset) -> a.get(x, y));
            }

            @Override
            public List<String> warnings() {
                return List.of(
                        "glee has a dimension for every protein, so it only gives back the edges; set fewer with --param dimensions=...");
            }
        };
    }
}
