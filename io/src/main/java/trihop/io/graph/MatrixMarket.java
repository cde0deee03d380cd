package trihop.io.graph;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.NetworkBuilder;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.InputFile;
import trihop.io.table.Row;
import trihop.io.table.RowReader;
import trihop.io.table.Syntax;

/** A square matrix in Matrix Market's coordinate form. Its proteins are named by their rows, from 1. */
public final class MatrixMarket implements EdgeSource {
    private static final int VALUE = 2;

    private final RowReader rows;
    private final long size;
    private final long entries;
    private long entriesRead;
    private long line;

    public MatrixMarket(InputFile file) {
        boolean dense = file.firstLines().stream().limit(1).anyMatch(first -> first.contains(" array"));
        rows = file.rows(Syntax.BLANKS.withComments('%'));
        Row sizes = rows.next();
        if (sizes == null || dense) {
            throw file.error("only Matrix Market's coordinate form is read, with an entry on each line");
        }
        line = sizes.line();
        size = rows.wholeNumber(sizes, 0, 0, NetworkBuilder.MAX_PROTEINS, "the number of rows");
        entries = rows.wholeNumber(sizes, 2, 0, NetworkBuilder.MAX_EDGES, "the number of entries");
        if (Cells.number(sizes.cell(1)) != (double) size) {
            throw rows.error(line, "the matrix is not square");
        }
    }

    /** By its banner; or by its extension, if it starts with the size of a square matrix. */
    public static boolean fits(InputFile file, List<String> lines) {
        return (!lines.isEmpty()
                        && lines.getFirst().startsWith("%")
                        && ColumnLabels.plain(lines.getFirst()).startsWith("matrixmarket"))
                || (file.hasExtension(".mtx")
                        && lines.stream()
                                .filter(each -> !each.startsWith("%"))
                                .limit(1)
                                .anyMatch(first -> first.matches("(\\d+)\\s+\\1\\s+\\d+")));
    }

    @Override
    public Row header() {
        return Row.of(0, List.of("row", "column", "value"));
    }

    @Override
    public @Nullable Row next() {
        for (Row row; (row = rows.next()) != null; ) {
            line = row.line();
            if (++entriesRead > entries) {
                throw rows.error(line, "there are more entries than the " + entries + " announced");
            }
            if (Cells.number(row.cell(VALUE)) != 0) {
                return Row.of(
                        line,
                        List.of(
                                Long.toString(rows.wholeNumber(row, 0, 1, size, "a row")),
                                Long.toString(rows.wholeNumber(row, 1, 1, size, "a column")),
                                row.cell(VALUE)));
            }
        }
        if (entriesRead < entries) {
            throw rows.error(line, "the file is cut short: it has " + entriesRead + " of " + entries + " entries");
        }
        return null;
    }

    @Override
    public Stream<String> proteins() {
        return LongStream.rangeClosed(1, size).mapToObj(Long::toString);
    }

    @Override
    public String description() {
        return "Matrix Market format";
    }
}
