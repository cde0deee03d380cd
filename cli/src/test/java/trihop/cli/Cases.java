package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A test of the small made-up files in {@code cases}, each of which stands for a kind that researchers publish. */
abstract class Cases extends Workspace {
    static final Path CASES = Path.of(System.getProperty("trihop.root"), "cli/src/test/resources/cases");

    /** As well as @, a word may start with a folder of the cases, or with {@code data/} for the real data. */
    @Override
    Object[] words(String command) {
        return Stream.of(super.words(command))
                .map(String::valueOf)
                .map(word -> word.matches("(networks|joins|complexes|profiles)/.*")
                        ? CASES.resolve(word)
                        : word.startsWith("data/") ? Shared.file(word) : word)
                .toArray();
    }

    /** The one line with which a command is refused. */
    String refusal(String command) {
        Run run = Run.trihop(words(command + " --quiet"));
        assertThat(run.exitCode()).as(run.err()).isEqualTo(2);

        return run.err().lines().toList().getLast();
    }

    /** The first two cells of each row that a command writes. */
    List<String> pairs(String command) throws IOException {
        return table(command).rows().stream().map(row -> row[0] + " " + row[1]).toList();
    }

    /** The value that {@code assess} gives under a section, a group and a measure. */
    static double figure(Run run, String key) {
        return run.rows().stream()
                .filter(row -> key.equals(row[0] + " " + row[1] + " " + row[2]))
                .mapToDouble(row -> Double.parseDouble(row[3]))
                .findFirst()
                .orElseThrow();
    }
}
