package trihop.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** A table below its heading: the labels of its columns, a sample of its data, and then every row of data. */
public final class InputTable implements AutoCloseable {
    private static final int MAX_SAMPLED_CELLS = 1 << 22;
    private static final int MANY_COLUMNS = 10;

    public final String file;
    public final Heading heading;
    public final ColumnLabels labels;
    public final Sample sample;

    private final RowReader rows;
    /** The header, if joined files may repeat it. */
    private final @Nullable TextRow repeatable;

    private final List<NumberCells> numberCells = new ArrayList<>();
    private int rowsToSkip;
    private long firstLine;

    public InputTable(RowReader rows, Heading heading) {
        this.rows = rows;
        this.heading = heading;
        file = rows.file;
        rowsToSkip = heading.firstDataRow();
        sample = new Sample(rows.sample()).from(rowsToSkip);
        Row header = heading.header();
        repeatable = rows.declaredHeader() == null && header instanceof TextRow text ? text : null;
        // A last column that is empty in every row is only a trailing separator.
        int width = Math.min(sample.typicalRow().written(), sample.widest());
        List<String> cells = header == null ? new ArrayList<>() : header.cells();
        if (header != null && hasRowNames(header)) {
            cells.addFirst("");
        }
        labels = new ColumnLabels(file, cells, Math.max(width, cells.size()));
    }

    /** A plain table, with the separator and heading that its content shows. */
    public static InputTable of(InputFile file, Header setting, Predicate<String> isProtein) {
        if (Stream.of("{\"", "[{", "[\n", "{\n", "<?xml", "<!DOCTYPE").anyMatch(file::startsWith)) {
            throw file.error("this is JSON or XML; save it as a table");
        }
        return new InputTable(file.rows(), Heading.of(file.rows(), setting, isProtein));
    }

    /** In Parquet and Arrow, pandas puts a matrix's row names last. This moves them to where a text has them. */
    public InputTable withRowNamesFirst() {
        int last = labels.width - 1;
        if (last < 3
                || type(last) != ColumnType.TEXT
                || (last < MANY_COLUMNS && !labels.name(last).has(Role.INDEX))
                || IntStream.range(0, last).anyMatch(column -> type(column) == ColumnType.TEXT)) {
            return this;
        }
        RowReader moved = new RowReader(file, new LastColumnFirst(rows));
        return new InputTable(moved, Heading.of(moved, Header.AUTO));
    }

    /** R writes no label above its row names. */
    private boolean hasRowNames(Row header) {
        int written = sample.typicalRow().written();
        return written == header.written() + 1
                && (sample.startsWithRowNumbers()
                        || header.cell(0).equals(sample.rows().getFirst().cell(0))
                        || (sample.isText(0)
                                && !new ColumnName(header.cell(0)).namesProteins()
                                && IntStream.range(1, written).noneMatch(sample::isText)));
    }

    /** Up to this many rows of data, or fewer of a wide table. Ask before the first {@link #next}. */
    public Sample sample(int count) {
        int affordable = Math.max(RowReader.SAMPLE_ROWS, MAX_SAMPLED_CELLS / Math.max(1, labels.width));
        return new Sample(rows.first(heading.firstDataRow() + Math.min(count, affordable)))
                .from(heading.firstDataRow());
    }

    /** The next row of data, valid until the one after it. */
    @Nullable
    public Row next() {
        for (Row row; firstLine < Long.MAX_VALUE && (row = rows.next()) != null; ) {
            if (rowsToSkip > 0) {
                rowsToSkip--;
            } else if (row.line() >= firstLine && !repeatsHeader(row)) {
                return row;
            }
        }
        numberCells.forEach(NumberCells::finish);
        return null;
    }

    /** Passes over the rows before this line, which were read in another way. {@link Long#MAX_VALUE} ends the table. */
    public void skipTo(long line) {
        firstLine = line;
    }

    /** As where files were joined. */
    public boolean repeatsHeader(Row row) {
        return repeatable != null && repeatable.sameCells((TextRow) row);
    }

    /** Whether a later row that starts with this cell could be a header, of this file or of one that was joined to it. */
    public boolean mayStartHeader(String cell) {
        return (repeatable != null && repeatable.cell(0).equals(cell)) || ColumnName.mayStartPair(cell);
    }

    ColumnType type(int column) {
        return rows.type(column);
    }

    /** Whether a row has header words for a pair in these columns, as where files with different headers were joined. */
    public boolean labelsPair(Row row, int first, int second) {
        return row instanceof TextRow text && ColumnName.labelsPair(text, first, second);
    }

    /** Whether the first row of a table without a header starts with a name like those below it. */
    public boolean startsLikeData() {
        return sample.size() > 0 && HeadingFinder.isLikeData(sample.rows().getFirst(), sample.from(1));
    }

    /** Reads cells as numbers, which messages call by this noun. */
    public NumberCells numbers(String noun) {
        numberCells.add(new NumberCells(this, noun));
        return numberCells.getLast();
    }

    /** The protein that a cell of this row names. */
    public String name(Row row, String cell) {
        Cells.flawOfName(cell).ifPresent(flaw -> {
            throw error(row, flaw);
        });
        return Cells.unguard(cell);
    }

    /** What was skipped above the data, and where the header is, as phrases for the user. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (heading.titleRows() > 0) {
            remarks.add("skipped " + Counts.of(heading.titleRows(), "title row"));
        }
        return remarks;
    }

    /** Whether the header is a line of text, which might have been data. */
    public boolean hasHeaderLine() {
        return repeatable != null;
    }

    public RefusedException error(Row row, String problem) {
        return error(row.line(), problem);
    }

    public RefusedException error(long line, String problem) {
        return rows.error(line, problem);
    }

    public RefusedException error(String problem) {
        return rows.error(problem);
    }

    @Override
    public void close() {
        rows.close();
    }
}
