package trihop.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test's folder, with a path of five proteins in it. */
abstract class Workspace {
    @TempDir
    Path folder;

    Path path;

    @BeforeEach
    void writeNetwork() throws IOException {
        path = write("path.csv", "A,B\nB,C\nC,D\nD,E\n");
    }

    /** Splits at spaces; @ stands for the test's folder. */
    Object[] words(String command) {
        return Stream.of(command.split(" ", -1))
                .map(word -> word.replace("@", folder + "/"))
                .toArray();
    }

    /** A run that must succeed, with the table that it writes as its output. */
    Run table(String command) throws IOException {
        return Run.table(folder, words(command));
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
