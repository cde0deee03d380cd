package trihop.io.pairs;

import java.io.InputStream;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;
import trihop.io.table.Cells;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.Row;
import trihop.io.table.Syntax;

/**
 * Scans the bytes of a list with two columns, several times faster than the tokenizer reads them. It takes only the lines
 * that leave nothing to interpret, and stops at the first other one. The table's own rows go on from there.
 */
final class ListScan {
    private final InputTable table;
    private final Syntax syntax;
    private final ToIntFunction<String> numbering;
    private final ScannedLinks links;
    private boolean ended;

    private ListScan(
            InputTable table,
            Syntax syntax,
            LineBlocks blocks,
            long line,
            ToIntFunction<String> numbering,
            Workers workers) {
        this.table = table;
        this.syntax = syntax;
        this.numbering = numbering;
        links = new ScannedLinks(blocks, line, new LinkScanner.Layout(syntax.separator(), 2, 0), this::number, workers);
    }

    /**
     * A scan from the table's first row on; null if the file is small, or cannot be read twice.
     *
     * @param numbering gives the number of a cell's text
     */
    static @Nullable ListScan of(InputFile file, InputTable table, ToIntFunction<String> numbering, Workers workers) {
        Syntax syntax = file.syntax();
        if (syntax == null || table.sample.size() == 0) {
            return null;
        }
        long line = table.sample.rows().getFirst().line();
        InputStream bytes = file.bytesAgainFrom(line);
        return bytes == null
                ? null
                : new ListScan(table, syntax, new LineBlocks(file.name, bytes), line, numbering, workers);
    }

    /** As {@link PairRows#nextMany}. It stops before a row that may be a header, or that lacks a protein. */
    int take(int[] ends) {
        return ended ? 0 : links.take(ends);
    }

    /** The next row of data, which comes from the table itself once the scan has ended. */
    @Nullable
    Row next() {
        while (!ended) {
            long line = links.nextLine();
            List<String> cells =
                    links.next() ? List.of(unquoted(links.identifier(0)), unquoted(links.identifier(1))) : List.of();
            if (cells.isEmpty() || !isPlain(cells.getFirst()) || !isPlain(cells.getLast())) {
                ended = true;
                links.release();
                table.skipTo(line);
            } else {
                Row row = Row.of(line, cells);
                if (!table.repeatsHeader(row)) {
                    return row;
                }
            }
        }
        return table.next();
    }

    private int number(String written) {
        String cell = unquoted(written);
        return isPlain(cell) && !table.mayStartHeader(cell) ? numbering.applyAsInt(cell) : PairRows.MISSING;
    }

    private String unquoted(String cell) {
        return syntax.hasQuotes() && cell.length() > 2 && cell.startsWith("\"") && cell.endsWith("\"")
                ? cell.substring(1, cell.length() - 1)
                : cell;
    }

    /** Whether it is printable ASCII that the tokenizer would leave as it is. */
    private boolean isPlain(String cell) {
        int length = cell.length();
        if (length == 0 || length > Cells.MAX_NAME_CHARS) {
            return false;
        }
        char separator = syntax.separator();
        for (int i = 0; i < length; i++) {
            char c = cell.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == separator) {
                return false;
            }
        }
        return cell.charAt(0) != syntax.comment() && cell.charAt(0) != ' ' && cell.charAt(length - 1) != ' ';
    }
}
