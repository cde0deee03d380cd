package trihop.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import trihop.engine.Predictor;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;

@Tag("slow")
class BenchmarksTest {
    /** Once each, untimed: a wrong answer fails the run. */
    @Test
    void everyBenchmarkRunsAndVerifiesItsAnswer() throws RunnerException {
        System.setProperty("jmh.ignoreLock", "true");
        var options = new OptionsBuilder()
                .mode(Mode.SingleShotTime)
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(1)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        assertThat(new Runner(options).run()).isNotEmpty();
    }

    @Test
    void theOracleRejectsAnotherMethodsAnswer() {
        try (Network network = DuplicationModel.DEFAULT.grow(300, 1);
                Predictor predictor = Predictor.of(network, "a3")) {
            assertThatThrownBy(() -> new RowOracle(network, "l3")
                            .checkRanking(predictor.top(50).pairs(), false))
                    .hasMessageContaining("wrong answer");
        }
    }
}
