package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line inside the test's JVM. */
record Run(int exitCode, String out, String err) {
    static Run trihop(Object... args) {
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int exitCode = Main.run(Stream.of(args).map(String::valueOf).toArray(String[]::new));
            return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }

    /** A run that must succeed, with the table that it writes as its output. */
    static Run table(Path folder, Object... args) throws IOException {
        Path file = folder.resolve("table.tsv");
        Run run = trihop(Stream.concat(Stream.of(args), Stream.of("-o", file)).toArray());
        assertThat(run.exitCode).as(run.err).isZero();
        return new Run(0, Files.readString(file), run.err);
    }

    /** The rows below the header. */
    List<String[]> rows() {
        return out.lines().skip(1).map(line -> line.split("\t", -1)).toList();
    }
}
