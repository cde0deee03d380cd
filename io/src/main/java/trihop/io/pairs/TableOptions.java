package trihop.io.pairs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Header;

/**
 * What a user may say of a file whose layout cannot be told from its content.
 *
 * @param columns the two columns of proteins, by name or by number from 1; empty to find them
 * @param id which of a database's kinds of name to use, such as {@code symbol}; null for its usual one
 */
public record TableOptions(
        NetworkFormat format,
        Header header,
        List<String> columns,
        @Nullable String id) {
    public static final TableOptions AUTO = new TableOptions(NetworkFormat.AUTO, Header.AUTO, List.of(), null);
}
