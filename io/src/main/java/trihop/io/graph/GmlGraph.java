package trihop.io.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.InputFile;
import trihop.io.table.Row;
import trihop.io.table.RowReader;
import trihop.io.table.Syntax;

/**
 * Reads GML: keys, each followed by a value or by further keys in brackets. JGraphT's parser is not used, because it reads
 * the weight 1e-05 as 1.
 */
final class GmlGraph {
    private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,5}|#x\\p{XDigit}{1,4}|amp|lt|gt|quot);");

    private final RowReader rows;
    private final Graph graph = new Graph("GML", false);

    /** The keys whose brackets are open, the innermost first. */
    private final Deque<String> open = new ArrayDeque<>();

    private Map<String, String> data = new HashMap<>();
    private @Nullable String key;
    private long line;

    private GmlGraph(RowReader rows) {
        this.rows = rows;
    }

    static Graph read(InputFile file) {
        GmlGraph reader = new GmlGraph(file.rows(Syntax.BLANKS.withQuotes()));
        for (Row row; (row = reader.rows.next()) != null; ) {
            reader.line = row.line();
            for (int cell = 0; cell < row.written(); cell++) {
                reader.read(row.cell(cell));
            }
        }
        if (!reader.open.isEmpty()) {
            throw reader.rows.error(reader.line, "the file is cut short: a bracket is not closed");
        }
        return reader.graph;
    }

    /** A bracket need not have a space beside it. */
    private void read(String word) {
        String current = key;
        if (current != null) {
            key = null;
            String number = StringUtils.stripEnd(word, "]");
            if (word.equals("[")) {
                begin(current);
            } else if (Cells.isNumber(number) && !number.equals(word)) {
                put(current, number);
                read(word.substring(number.length()));
            } else {
                put(current, word);
            }
        } else if (word.startsWith("]")) {
            end();
            read(word.substring(1));
        } else if (word.contains("[")) {
            begin(StringUtils.substringBefore(word, '['));
            read(StringUtils.substringAfter(word, '['));
        } else if (!word.isEmpty()) {
            key = word;
        }
    }

    private void begin(String name) {
        open.push(name);
        if (open.size() == 2) {
            data = new HashMap<>();
        }
    }

    private void put(String name, String value) {
        if (open.size() == 2) {
            data.putIfAbsent(
                    name,
                    value.indexOf('&') < 0
                            ? value
                            : ENTITY.matcher(value)
                                    .replaceAll(entity -> Matcher.quoteReplacement(character(entity.group(1)))));
        }
    }

    private static String character(String entity) {
        return switch (entity) {
            case "amp" -> "&";
            case "lt" -> "<";
            case "gt" -> ">";
            case "quot" -> "\"";
            default ->
                Character.toString(
                        entity.startsWith("#x")
                                ? Integer.parseInt(entity.substring(2), 16)
                                : Integer.parseInt(entity.substring(1)));
        };
    }

    private void end() {
        if (open.isEmpty()) {
            throw rows.error(line, "a bracket is closed that was not opened");
        }
        String name = open.pop();
        if (open.size() == 1 && name.equals("node")) {
            graph.nodes.add(new Graph.Element(List.of(take("id")), data, line));
        } else if (open.size() == 1 && name.equals("edge")) {
            graph.edges.add(new Graph.Element(List.of(take("source"), take("target")), data, line));
        }
    }

    private String take(String name) {
        String value = data.remove(name);
        if (value == null) {
            throw rows.error(line, "a node or an edge lacks its " + name);
        }
        return value;
    }
}
