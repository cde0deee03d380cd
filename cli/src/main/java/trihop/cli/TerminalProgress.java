package trihop.cli;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Progress;

/** A bar for each stage that lasts long enough to need one, erased when the stage ends. */
final class TerminalProgress implements Progress {
    private static final long DELAY_NANOS = Duration.ofMillis(700).toNanos();
    private static final int WIDTH = 78;
    private static final String ERASE_LINE = "\r\033[K";

    private boolean running;
    private long stageStart;
    private @Nullable ProgressBar bar;

    @Override
    public void report(String stage, int done, int total) {
        if (!running) {
            stageStart = System.nanoTime();
        }
        running = done < total;
        if (bar == null && done < total && System.nanoTime() - stageStart > DELAY_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(stage)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ofNanos(System.nanoTime() - stageStart))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(text -> System.err.print(text + "\r"), WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.stepTo(done);
            if (done == total) {
                bar.close();
                bar = null;
                System.err.print(ERASE_LINE);
            }
        }
    }
}
