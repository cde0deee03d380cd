package trihop.io.pairs;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.TextTable;

/** HINT's table of interactions. */
final class HintRows extends DatabaseRows {
    HintRows(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        super("HINT", table, Heading.at(table, HintRows::isHeader));
        offer("uniprot", cells(column("Uniprot_A"), column("Uniprot_B")));
        offer("symbol", cells(column("Gene_A"), column("Gene_B")));
        offer("systematic", cells(column("ORF_A"), column("ORF_B")));
        choose(options, known);
    }

    static boolean isHeader(String line) {
        return ColumnLabels.plain(line).contains("pmidmethodquality");
    }
}
