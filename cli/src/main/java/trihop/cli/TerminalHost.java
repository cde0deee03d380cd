package trihop.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import trihop.engine.sweep.Progress;
import trihop.engine.sweep.Workers;
import trihop.io.write.Format;
import trihop.io.write.TableOutput;

/** Runs a job as a process of its own, on the user's files. Notes and progress go to standard error. */
final class TerminalHost extends Host {
    @Override
    Path file(String name) {
        return Path.of(name);
    }

    @Override
    TableOutput open(Path path, Format format) {
        return new TableOutput(path, format);
    }

    @Override
    PrintStream standardOutput() {
        return System.out;
    }

    @Override
    PrintStream besideOutput() {
        return System.err;
    }

    @Override
    Workers workers(Arguments arguments) {
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        boolean showsProgress = !arguments.has(Console.QUIET) && Boolean.getBoolean("trihop.terminal");
        return new Workers(
                arguments.count(Console.THREADS, Workers.allCores().threads()),
                showsProgress ? new TerminalProgress() : Progress.SILENT);
    }

    @Override
    public void warn(String warning) {
        System.err.println("warning: " + warning);
    }

    @Override
    public void accept(String note) {
        System.err.println(note);
    }
}
