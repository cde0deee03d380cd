package trihop.engine.internal.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.concurrent.Callable;
import org.bytedeco.openblas.presets.openblas_nolapack;
import org.junit.jupiter.api.Test;
import trihop.engine.Predictor;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;

class LapackTest {
    @Test
    void openBlasGetsNoMoreThreadsThanThereAreCores() {
        int cores = Runtime.getRuntime().availableProcessors();
        assertThat(threadsOfOpenBlas(600, cores + 6)).isBetween(Math.min(2, cores), cores);
        assertThat(threadsOfOpenBlas(600, 1)).isOne();
        assertThat(threadsOfOpenBlas(100, cores + 6)).as("for a small matrix").isOne();
    }

    @Test
    void withoutOpenBlasOnlyTheMethodsThatNeedItAreRefused() throws Exception {
        try (URLClassLoader loader = engineWithoutOpenBlas()) {
            for (String method : List.of("mds", "rnm", "spc", "glee")) {
                assertThat(outcome(loader, method))
                        .startsWith("refused: " + method + " needs OpenBLAS")
                        .contains("org.bytedeco:openblas-platform");
            }
            for (String method : List.of("l3", "katz", "act", "ease")) {
                assertThat(outcome(loader, method))
                        .as(method)
                        .doesNotStartWith("refused")
                        .isEqualTo(new BestPair(method).call());
            }
            assertThat(outcome(loader, "l3")).isEqualTo("[p100] [p103]");
        }
    }

    /** The best pair of a path, or the refusal. The path has more proteins than glee has dimensions. */
    public record BestPair(String method) implements Callable<String> {
        @Override
        public String call() {
            NetworkBuilder path = Network.builder();
            for (int protein = 100; protein < 230; protein++) {
                path.addEdge("p" + protein, "p" + (protein + 1));
            }
            try (Network network = path.build();
                    Predictor predictor = Predictor.of(network, method)) {
                PairTable best = predictor.top(1).pairs();
                return best.sources() + " " + best.targets();
            } catch (RefusedException e) {
                return "refused: " + e.getMessage();
            }
        }
    }

    private static int threadsOfOpenBlas(int order, int workers) {
        try (Arena arena = Arena.ofConfined()) {
            new Lapack(Workers.of(workers)).decompose(new LapackMatrix(arena, order, order));
            return openblas_nolapack.blas_get_num_threads();
        }
    }

    private static String outcome(ClassLoader loader, String method) throws Exception {
        Object query = loader.loadClass(BestPair.class.getName())
                .getConstructor(String.class)
                .newInstance(method);
        return (String) ((Callable<?>) query).call();
    }

    /** Loads the engine and its tests anew, and shares every library but OpenBLAS. */
    private static URLClassLoader engineWithoutOpenBlas() {
        ClassLoader otherLibraries = new ClassLoader(LapackTest.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("trihop.") || name.startsWith("org.bytedeco.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        return new URLClassLoader(new URL[] {location(Predictor.class), location(LapackTest.class)}, otherLibraries);
    }

    private static URL location(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
