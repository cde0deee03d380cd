package trihop.io;

import java.util.List;

/**
 * What a user may say of a table whose layout cannot be told from its content.
 *
 * @param columns the two columns of proteins, by name or by number from 1; empty to find them
 */
public record TableOptions(Header header, List<String> columns) {
    public static final TableOptions AUTO = new TableOptions(Header.AUTO, List.of());

    /** Whether the first row names the columns. */
    public enum Header {
        AUTO,
        YES,
        NO
    }
}
