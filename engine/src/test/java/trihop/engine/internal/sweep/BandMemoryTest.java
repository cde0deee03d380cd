package trihop.engine.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.sweep.Workers;

class BandMemoryTest {
    /** The smaller is on the heap. Both have several pages, whose ends the copies straddle. */
    @ParameterizedTest
    @ValueSource(ints = {300_000, 900_000})
    void itGivesBackWhatWasWritten(int floats) {
        float[] written = new float[floats];
        IntStream.range(0, floats).forEach(i -> written[i] = i);
        float[] read = new float[floats];
        Workers workers = Workers.of(2);
        try (BandMemory memory = new BandMemory(floats, workers)) {
            for (int first = 0; first < floats; first += 1000) {
                memory.write(first, Arrays.copyOfRange(written, first, first + 1000), 1000);
            }
            for (int first = 0; first < floats; first += 3000) {
                memory.read(first, read, first, 3000);
            }
        }
        assertThat(read).isEqualTo(written);
        assertThat(workers.heldBytes()).isZero();
    }
}
