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
