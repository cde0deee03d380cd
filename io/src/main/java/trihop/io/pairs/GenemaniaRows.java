package trihop.io.pairs;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Header;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.RowReader;
import trihop.io.table.RowSource;

/** GeneMANIA's links, most of which are co-expression. Its Cytoscape app puts them between other tables. */
final class GenemaniaRows extends DatabaseRows {
    GenemaniaRows(RowReader rows, TableOptions options) {
        RowReader links = new RowReader(rows.file, new Links(rows));
        super("GeneMANIA", links, Heading.of(links, Header.AUTO));
        score = column("Weight");
        offer("symbol", under("Gene 1", "Gene 2"));
        offer("symbol", under("Entity 1", "Entity 2"));
        choose(options);
        leaveOutBy(column("Network group", "Type"), group -> {
            Omission known = Omission.ofType(group);
            return known != null || group.toLowerCase(Locale.ROOT).startsWith("physical") ? known : Omission.FUNCTIONAL;
        });
    }

    static boolean signs(FirstLine line) {
        return isHeader(line.plain()) || line.plain().equals("genemaniaresults");
    }

    private static boolean isHeader(String words) {
        return (words.contains("networkgroup")
                        && words.contains("weight")
                        && (words.contains("gene2") || words.contains("entity2")))
                || words.contains("gene1gene2weighttypenetwork")
                || words.contains("gene1gene2weighttypesource");
    }

    private static final class Links implements RowSource {
        private final RowReader rows;
        private final Row header;

        Links(RowReader rows) {
            this.rows = rows;
            Row row = rows.declaredHeader() != null ? rows.declaredHeader() : rows.next();
            while (row != null && !isHeader(ColumnLabels.plain(String.join("", row.cells())))) {
                row = rows.next();
            }
            if (row == null) {
                throw rows.error("it has no table of GeneMANIA's links, headed 'Gene 1', 'Gene 2' and 'Weight'");
            }
            header = row.copy();
        }

        @Override
        public @Nullable Row next() {
            Row row = rows.next();
            return row != null && row.cell(1).equals("GO ids") ? null : row;
        }

        @Override
        public Row header() {
            return header;
        }

        @Override
        public void close() {}
    }
}
