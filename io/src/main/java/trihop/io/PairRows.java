package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The rows of a file that name two proteins, whatever its format. Each distinct name gets a number, counted from 0. */
abstract class PairRows implements AutoCloseable {
    static final int MISSING = -1;

    /** By number. A name seen only beside a missing cell is in no row that {@link #next} serves. */
    final List<String> names = new ArrayList<>();

    final String file;

    /** The numbers in the latest row. */
    int source;

    int target;
    private long incomplete;

    PairRows(String file) {
        this.file = file;
    }

    /** A file of pairs among known proteins, whose names tell which columns hold them. */
    static PairRows open(Path path, Labels known) {
        return open(path, TableOptions.AUTO, known);
    }

    static PairRows open(Path path, TableOptions options, @Nullable Labels known) {
        return Input.keptOpen(
                path,
                (file, in) -> ArrowTable.isArrow(in)
                        ? new ArrowPairRows(new ArrowTable(path, in), options)
                        : new TextPairRows(new TextTable(file, in), options, known));
    }

    /** Moves to the next row that has both proteins. */
    final boolean next() {
        while (advance()) {
            if (source != MISSING && target != MISSING) {
                return true;
            }
            incomplete++;
        }
        return false;
    }

    /** Moves to the next row of data, in which an end may be {@link #MISSING}. */
    abstract boolean advance();

    abstract ColumnLabels labels();

    abstract boolean holdsProteins(int column);

    /** The columns of numbers, other than the proteins and an index. */
    abstract int[] numericColumns();

    /**
     * Gives a column's value in the latest row, or NaN if that is missing.
     *
     * @param noun what such a number is called in messages
     */
    abstract DoubleSupplier numbers(int column, String noun);

    /** An error that names the latest row. */
    abstract RefusedException errorInRow(String problem);

    final RefusedException error(String problem) {
        return new RefusedException(file + ": " + problem);
    }

    /** What has been passed over, as phrases for the user. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (incomplete > 0) {
            remarks.add("skipped " + Counts.of(incomplete, "row") + " with a missing protein");
        }
        return remarks;
    }

    /** The first row, if it was read as data though it may be a header. */
    Optional<Row> doubtfulFirstRow() {
        return Optional.empty();
    }

    @Override
    public abstract void close();
}
