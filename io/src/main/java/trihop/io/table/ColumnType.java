package trihop.io.table;

/** What a binary table declares a column to hold. */
public enum ColumnType {
    TEXT,
    INTEGER,
    /** Any other type, and every column of a text file. */
    OTHER
}
