package trihop.io.table;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a binary table, with their last cell moved to the front. The table's owner closes it. */
record LastColumnFirst(RowReader rows) implements RowSource {
    @Override
    public @Nullable Row next() {
        return moved(rows.next());
    }

    @Override
    public @Nullable Row header() {
        return moved(rows.declaredHeader());
    }

    private static @Nullable Row moved(@Nullable Row row) {
        if (row == null) {
            return null;
        }
        int width = row.written();
        return Row.of(
                row.line(),
                IntStream.range(0, width)
                        .mapToObj(column -> row.cell((column + width - 1) % width))
                        .toList());
    }

    @Override
    public String unit() {
        return "row";
    }

    @Override
    public void close() {}
}
