package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** The real networks and expected results in the folder {@code shared} beside the checkout. */
final class Shared {
    private Shared() {}

    /** Skips the test if the file is absent, unless the build demands it. */
    static Path file(String name) {
        Path path =
                Path.of(System.getProperty("trihop.root"), "..", "shared", name).normalize();
        if (Boolean.getBoolean("trihop.requireShared")) {
            assertThat(path).exists();
        }
        assumeTrue(Files.exists(path), "skipped: needs " + path);
        return path;
    }

    /** The rows of a table below its header. */
    static List<String[]> rows(String name) throws IOException {
        try (InputStream raw = Files.newInputStream(file(name));
                InputStream in = name.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            return new Run(0, new String(in.readAllBytes(), UTF_8), "").rows();
        }
    }

    /** Compares rows of source, target and score. Only pairs within the tolerance of the last score may differ. */
    static void assertSameRanking(List<String[]> actual, List<String[]> expected, double tolerance) {
        assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
        Map<String, Double> unmatched = new HashMap<>();
        expected.forEach(row -> unmatched.put(row[0] + " " + row[1], Double.valueOf(row[2])));
        double last = Double.parseDouble(expected.getLast()[2]);
        for (String[] row : actual) {
            Double score = unmatched.remove(row[0] + " " + row[1]);
            assertThat(Double.parseDouble(row[2]))
                    .as(String.join(" ", row))
                    .isCloseTo(score == null ? last : score, within(tolerance));
        }
        assertThat(unmatched.values()).allMatch(score -> score - last <= tolerance);
    }

    /** A file of a network's first folds. */
    static Path folds(String network, int count, Path folder) throws IOException {
        return Files.write(
                folder.resolve("folds.tsv"),
                rows("data/folds/" + network + ".tsv.gz").stream()
                        .filter(row -> Integer.parseInt(row[2]) < count)
                        .map(row -> String.join("\t", row))
                        .toList());
    }
}
