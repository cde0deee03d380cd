package trihop.io.pairs;

import trihop.io.table.RowReader;

/** BioPlex's table of interactions. Of its three probabilities, the last is the score. */
final class BioplexRows extends DatabaseRows {
    BioplexRows(RowReader rows, TableOptions options) {
        super("BioPlex", rows, FirstLine.heading(rows, BioplexRows::signs));
        score = column("p(Interaction)", "pInt");
        offer("symbol", under("SymbolA", "SymbolB"));
        offer("entrez", under("GeneA", "GeneB"));
        offer("uniprot", Naming.edited(under("UniprotA", "UniprotB"), accession -> accession.replace("UNKNOWN", "")));
        choose(options);
    }

    static boolean signs(FirstLine line) {
        return line.plain().contains("uniprotbsymbolasymbolbp") && line.plain().contains("pint");
    }
}
