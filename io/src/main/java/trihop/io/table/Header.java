package trihop.io.table;

/** Whether a table's first row names its columns. */
public enum Header {
    AUTO,
    YES,
    NO
}
