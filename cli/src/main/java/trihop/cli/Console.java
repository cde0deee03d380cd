package trihop.cli;

import java.util.function.Consumer;
import picocli.CommandLine.Option;
import trihop.engine.sweep.Progress;

/** Notes and progress, on standard error. */
final class Console implements Consumer<String> {
    @Option(
            names = {"-q", "--quiet"},
            order = 90,
            description = "Print no notes and no progress.")
    boolean quiet;

    @Override
    public void accept(String note) {
        if (!quiet) {
            System.err.println(note);
        }
    }

    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    Progress progress() {
        return !quiet && Boolean.getBoolean("trihop.terminal") ? new TerminalProgress() : Progress.SILENT;
    }
}
