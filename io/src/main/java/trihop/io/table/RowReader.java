package trihop.io.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The rows of a file, of which the first can be looked at before they are taken. */
public final class RowReader implements AutoCloseable {
    /** How many rows decide a file's separator and heading. */
    static final int SAMPLE_ROWS = 50;

    public final String file;
    private final RowSource source;
    private final List<Row> ahead = new ArrayList<>();
    private final List<Row> comments = new ArrayList<>();
    private int served;
    private boolean ended;

    public RowReader(String file, RowSource source) {
        this.file = file;
        this.source = source;
    }

    /** The first rows, which {@link #next} will still serve. */
    public List<Row> sample() {
        return first(SAMPLE_ROWS);
    }

    /** Up to this many rows from the start. Once rows have been taken, it looks no further than it had. */
    List<Row> first(int count) {
        for (Row row; served == 0 && ahead.size() < count && (row = read()) != null; ) {
            Row comment = source.comment();
            if (comment != null && (comments.isEmpty() || comments.getLast().line() != comment.line())) {
                comments.add(comment);
            }
            ahead.add(row.copy());
        }
        return List.copyOf(ahead.subList(0, Math.min(count, ahead.size())));
    }

    /** Reads every row into memory, so that they outlast the file and can be served again. */
    public void holdAll() {
        first(Integer.MAX_VALUE);
    }

    /** After {@link #holdAll}. */
    public void rewind() {
        served = 0;
    }

    /** The comments just above any of the rows that have been looked at. */
    List<Row> comments() {
        return comments;
    }

    /** Valid until the next call. */
    @Nullable
    public Row next() {
        return served < ahead.size() ? ahead.get(served++) : read();
    }

    private @Nullable Row read() {
        Row row = ended ? null : source.next();
        ended = row == null;
        return row;
    }

    /** The names of the columns, if the file's encoding keeps them apart from the rows. */
    public @Nullable Row declaredHeader() {
        return source.header();
    }

    ColumnType type(int column) {
        return source.type(column);
    }

    /** A cell that must be a whole number within limits, and that messages call by this noun. */
    public long wholeNumber(Row row, int column, long least, long most, String noun) {
        double number = Cells.number(row.cell(column));
        if (number != Math.rint(number) || number < (double) least || number > (double) most) {
            throw error(
                    row.line(),
                    noun + " must be a whole number from " + least + " to " + most + ", not "
                            + Cells.quote(row.cell(column)));
        }
        return (long) number;
    }

    public RefusedException error(long line, String problem) {
        return Failures.at(file, source.unit(), line, problem);
    }

    public RefusedException error(String problem) {
        return new RefusedException(file + ": " + problem);
    }

    @Override
    public void close() {
        source.close();
    }
}
