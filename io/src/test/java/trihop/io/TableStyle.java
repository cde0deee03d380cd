package trihop.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the ways in which people and programs save a table. */
record TableStyle(char separator, Quoting quoting, Index index) {
    enum Quoting {
        WHERE_NEEDED,
        TEXT,
        ALL
    }

    enum Index {
        NONE(null, 0),
        PANDAS("", 0),
        PANDAS_TWICE("Unnamed: 0", 0),
        R_CSV("", 1),
        /** R's write.table puts no label above it. */
        R_TABLE(null, 1);

        final String label;
        final int first;

        Index(String label, int first) {
            this.label = label;
            this.first = first;
        }
    }

    static List<TableStyle> all() {
        List<TableStyle> styles = new ArrayList<>();
        for (char separator : "\t,;| ".toCharArray()) {
            for (Quoting quoting : Quoting.values()) {
                Stream.of(Index.values()).forEach(index -> styles.add(new TableStyle(separator, quoting, index)));
            }
        }
        return styles;
    }

    /** The first row is the header. The columns are shuffled. */
    String write(List<List<String>> rows, Random random) {
        List<Integer> order = IntStream.range(0, rows.getFirst().size()).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        return write(rows, order);
    }

    /** Without a header, only its place tells what a column holds. */
    String writeWithoutHeader(List<List<String>> rows) {
        String text =
                write(rows, IntStream.range(0, rows.getFirst().size()).boxed().toList());
        return text.substring(text.indexOf('\n') + 1);
    }

    private String write(List<List<String>> rows, List<Integer> order) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows.size(); row++) {
            List<String> cells = order.stream().map(rows.get(row)::get).collect(Collectors.toList());
            if (row == 0 ? index.label != null : index != Index.NONE) {
                cells.addFirst(row == 0 ? index.label : String.valueOf(index.first + row - 1));
            }
            text.append(cells.stream().map(this::quoted).collect(Collectors.joining(String.valueOf(separator))))
                    .append('\n');
        }
        return text.toString();
    }

    private String quoted(String cell) {
        boolean needed = cell.indexOf(separator) >= 0 || (separator == ' ' && cell.isEmpty());
        return needed || quoting == Quoting.ALL || (quoting == Quoting.TEXT && !cell.matches("[-\\d.]+"))
                ? '"' + cell + '"'
                : cell;
    }
}
