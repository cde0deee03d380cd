package trihop.io.pairs;

import trihop.io.table.RowReader;

/** HINT's table of interactions. */
final class HintRows extends DatabaseRows {
    HintRows(RowReader rows, TableOptions options) {
        super("HINT", rows, FirstLine.heading(rows, HintRows::signs));
        offer("uniprot", under("Uniprot_A", "Uniprot_B"));
        offer("symbol", under("Gene_A", "Gene_B"));
        offer("systematic", under("ORF_A", "ORF_B"));
        choose(options);
    }

    static boolean signs(FirstLine line) {
        return line.plain().contains("pmidmethodquality");
    }
}
