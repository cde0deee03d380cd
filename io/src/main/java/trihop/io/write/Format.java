package trihop.io.write;

import java.nio.file.Path;
import java.util.Locale;
import trihop.engine.RefusedException;

/** The formats in which tables are written. */
public enum Format {
    TSV,
    CSV,
    ARROW,
    /** An array with an object for each row. */
    JSON;

    private static final String GZIP = ".gz";

    /** By extension; TSV for a name that has none. */
    public static Format of(Path path) {
        String name = fileName(path);
        String plain = isGzip(path) ? name.substring(0, name.length() - GZIP.length()) : name;
        return switch (plain.lastIndexOf('.') < 0 ? "" : plain.substring(plain.lastIndexOf('.'))) {
            case "", ".tsv", ".tab", ".txt" -> TSV;
            case ".csv" -> CSV;
            case ".json" -> JSON;
            case ".arrow", ".arrows", ".feather", ".ipc" -> ARROW;
            default ->
                throw new RefusedException("cannot tell the format of " + path
                        + "; end it in .tsv, .csv, .tsv.gz, .csv.gz, .json or .arrow");
        };
    }

    char separator() {
        return this == CSV ? ',' : '\t';
    }

    static boolean isGzip(Path path) {
        return fileName(path).endsWith(GZIP);
    }

    static boolean isArrowStream(Path path) {
        return fileName(path).endsWith(".arrows");
    }

    private static String fileName(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
