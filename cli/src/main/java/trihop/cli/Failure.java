package trihop.cli;

import java.nio.file.InvalidPathException;
import trihop.engine.RefusedException;

/**
 * Why a job failed, in one line.
 *
 * @param isRefusal whether the user can mend it; otherwise it is a fault in trihop
 */
record Failure(boolean isRefusal, String message) {
    Failure {
        message = message.replaceAll("\\R+", " ");
    }

    static Failure of(Throwable cause) {
        return switch (cause) {
            case RefusedException _, InvalidPathException _ -> new Failure(true, String.valueOf(cause.getMessage()));
            case OutOfMemoryError _ ->
                new Failure(
                        true,
                        "the job does not fit in " + (Runtime.getRuntime().maxMemory() >> 20)
                                + " MB of memory; ask for fewer pairs, or run trihop with fewer threads");
            default -> {
                StackTraceElement[] trace = cause.getStackTrace();
                yield new Failure(false, "internal error: " + cause + (trace.length == 0 ? "" : " at " + trace[0]));
            }
        };
    }
}
