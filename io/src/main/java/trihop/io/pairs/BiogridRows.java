package trihop.io.pairs;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.RowReader;

/** BioGRID's TAB 2 and TAB 3 files: a row for each piece of evidence. Its web service sends them without a header. */
final class BiogridRows extends DatabaseRows {
    private static final Pattern GENETIC = Pattern.compile("(?i)synthetic|dosage|phenotypic|genetic");
    private static final Pattern ROW = Pattern.compile("\\d+(\t[^\t]*){11}\t(physical|genetic)\t");

    /** The columns that both versions start with. */
    private static final String LABELS =
            "BioGRID Interaction ID,Entrez Gene Interactor A,Entrez Gene Interactor B,BioGRID ID Interactor A,"
                    + "BioGRID ID Interactor B,Systematic Name Interactor A,Systematic Name Interactor B,Official Symbol Interactor A,"
                    + "Official Symbol Interactor B,Synonyms Interactor A,Synonyms Interactor B,Experimental System,Experimental System Type,"
                    + "Author,Publication,Organism Interactor A,Organism Interactor B,Throughput,Score";

    private final @Nullable Naming organism = both("Organism ID", "Organism");

    BiogridRows(RowReader rows, TableOptions options) {
        super("BioGRID", rows, heading(rows));
        score = column("Score");
        offer("symbol", both("Official Symbol"));
        offer("symbol", under("Official Symbol A", "Official Symbol B"));
        offer("systematic", both("Systematic Name"));
        offer("entrez", both("Entrez Gene"));
        offer("biogrid", both("BioGRID ID"));
        offer("uniprot", Naming.edited(both("SWISS-PROT Accessions"), all -> all.split("\\|", -1)[0]));
        interactors.setSpecies(organism);
        choose(options);
        int system = column("Experimental System");
        int type = column("Experimental System Type");
        leaveOutBy(type, cell -> cell.equalsIgnoreCase("genetic") ? Omission.GENETIC : null, system);
        leaveOutBy(system, cell -> GENETIC.matcher(cell).find() ? Omission.GENETIC : null, type);
        // BioGRID files a protein's binding to a gene's RNA as physical.
        leaveOutBy(system, cell -> cell.toUpperCase(Locale.ROOT).endsWith("-RNA") ? Omission.NON_PROTEIN : null);
    }

    static boolean signs(FirstLine line) {
        return isHeader(line)
                || (line.plain().contains("throughput")
                        && ROW.matcher(line.text()).lookingAt());
    }

    private static boolean isHeader(FirstLine line) {
        return line.plain().contains("interactora") && line.plain().contains("experimentalsystem");
    }

    private static Heading heading(RowReader rows) {
        Heading heading = FirstLine.heading(rows, BiogridRows::isHeader);
        List<Row> sample = rows.sample();
        boolean headless = !sample.isEmpty()
                && ROW.matcher(String.join("\t", sample.getFirst().cells()) + "\t")
                        .lookingAt();
        if (!headless || (heading.header() != null && heading.firstDataRow() == 0)) {
            return heading;
        }
        return new Heading(0, Row.of(0, List.of(LABELS.split(",", -1))), 0);
    }

    private @Nullable Naming both(String... labelStarts) {
        return Naming.cells(
                column(Stream.of(labelStarts)
                        .map(start -> start + " Interactor A")
                        .toArray(String[]::new)),
                column(Stream.of(labelStarts)
                        .map(start -> start + " Interactor B")
                        .toArray(String[]::new)));
    }

    @Override
    @Nullable
    IntFunction<List<String>> taxa() {
        Naming taxon = organism;
        return taxon == null ? null : end -> List.of(taxon.of(row, end));
    }
}
