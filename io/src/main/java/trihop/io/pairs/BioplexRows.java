package trihop.io.pairs;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.TextTable;

/** BioPlex's table of interactions. Of its three probabilities, the last is the score. */
final class BioplexRows extends DatabaseRows {
    BioplexRows(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        super("BioPlex", table, Heading.at(table, BioplexRows::isHeader));
        score = column("p(Interaction)", "pInt");
        offer("symbol", cells(column("SymbolA"), column("SymbolB")));
        offer("entrez", cells(column("GeneA"), column("GeneB")));
        Naming accession = cells(column("UniprotA"), column("UniprotB"));
        offer(
                "uniprot",
                accession == null ? null : (row, end) -> accession.of(row, end).replace("UNKNOWN", ""));
        choose(options, known);
    }

    static boolean isHeader(String line) {
        String words = ColumnLabels.plain(line);
        return words.contains("uniprotbsymbolasymbolbp") && words.contains("pint");
    }
}
