package trihop.io.table;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import trihop.engine.RefusedException;

/** Puts I/O exceptions into users' words. */
public final class Failures {
    private Failures() {}

    /**
     * A refusal that names its place in a file.
     *
     * @param unit what the file is made of: lines or rows
     */
    public static RefusedException at(String file, String unit, long place, String problem) {
        return new RefusedException(file + ", " + unit + " " + place + ": " + problem);
    }

    /** The first line of a library's message. */
    public static String reason(Throwable cause) {
        return String.valueOf(cause.getMessage()).lines().findFirst().orElse("").replaceAll("\\p{Cc}", "?");
    }

    public static RefusedException cannot(String verb, String file, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileNotFoundException _ -> "there is no such file";
            case UnknownHostException _ -> "the host cannot be found; is this machine online?";
            case EOFException _ -> "the file is cut short";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> cause.getMessage();
        };
        return new RefusedException("cannot " + verb + " " + file + ": " + reason, cause);
    }
}
