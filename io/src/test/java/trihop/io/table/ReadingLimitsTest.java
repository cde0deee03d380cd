package trihop.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.arrow.memory.ArrowBuf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a program that keeps running needs of the readers. */
class ReadingLimitsTest {
    @TempDir
    Path folder;

    @Test
    void buffersThatAReaderForgotAreFreed() {
        ReadersAllocator allocator = new ReadersAllocator();
        List<ArrowBuf> forgotten =
                IntStream.range(0, 200).mapToObj(allocator::buffer).toList();
        forgotten.get(7).getReferenceManager().retain();
        allocator.close();

        assertThat(allocator.getAllocatedMemory()).isZero();
    }

    @Test
    void anArrowHeaderThatClaimsGigabytesIsNotAllocated() throws IOException {
        Path file = Files.write(folder.resolve("x.arrows"), new byte[] {-1, -1, -1, -1, 0, 0, 0, 0x70});

        assertThatThrownBy(() -> InputFile.open(file))
                .hasMessageContaining("damaged")
                .hasRootCauseMessage("a message's header is too long");
    }

    @Test
    void anInterruptStopsTheReading() throws IOException {
        Path file = Files.writeString(folder.resolve("x.tsv"), "A\tB\n".repeat(100_000));
        try (InputFile input = InputFile.open(file)) {
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> input.bytes().readAllBytes()).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
