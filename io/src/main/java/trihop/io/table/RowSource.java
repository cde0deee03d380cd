package trihop.io.table;

import org.jspecify.annotations.Nullable;

/** The rows of a file in one encoding: text, Arrow or Parquet; or the edges of a graph. */
public interface RowSource extends AutoCloseable {
    /** The next row, valid until the one after it; null at the end. */
    @Nullable
    Row next();

    /** The names of the columns, if the encoding keeps them apart from the rows. */
    default @Nullable Row header() {
        return null;
    }

    default ColumnType type(int column) {
        return ColumnType.OTHER;
    }

    /** The latest comment, split like a row, for {@code #source target} may be a header. */
    default @Nullable Row comment() {
        return null;
    }

    /** What messages call a row's {@link Row#line}. */
    default String unit() {
        return "line";
    }

    @Override
    void close();
}
