package trihop.io.pairs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.TextTable;

/** BioGRID's TAB 2 and TAB 3 files: a row for each piece of evidence. */
final class BiogridRows extends DatabaseRows {
    private static final Pattern GENETIC = Pattern.compile("(?i)synthetic|dosage|phenotypic|genetic");

    private final int system = column("Experimental System");
    private final int systemType = column("Experimental System Type");
    private final @Nullable Naming organism = both("Organism ID", "Organism");
    private final Map<String, Optional<Omission>> ofSystem = new HashMap<>();

    private BiogridRows(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        super("BioGRID", table, Heading.at(table, BiogridRows::isHeader));
        score = column("Score");
        offer("symbol", both("Official Symbol"));
        offer("symbol", cells(column("Official Symbol A"), column("Official Symbol B")));
        offer("systematic", both("Systematic Name"));
        offer("entrez", both("Entrez Gene"));
        offer("biogrid", both("BioGRID ID"));
        Naming accessions = both("SWISS-PROT Accessions");
        offer(
                "uniprot",
                accessions == null
                        ? null
                        : (row, end) -> accessions.of(row, end).split("\\|", -1)[0]);
        choose(options, known);
    }

    static boolean isHeader(String line) {
        String words = ColumnLabels.plain(line);
        return words.contains("interactora") && words.contains("experimentalsystem");
    }

    static PairRows open(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        BiogridRows rows = new BiogridRows(table, options, known);
        return rows.organism != null && rows.kind.equals("symbol") ? new Namesakes(rows, rows.organism) : rows;
    }

    private @Nullable Naming both(String... labelStarts) {
        return cells(
                column(Stream.of(labelStarts)
                        .map(start -> start + " Interactor A")
                        .toArray(String[]::new)),
                column(Stream.of(labelStarts)
                        .map(start -> start + " Interactor B")
                        .toArray(String[]::new)));
    }

    @Override
    @Nullable
    Omission omission() {
        if (systemType != NO_COLUMN && row.cell(systemType).equalsIgnoreCase("genetic")) {
            return Omission.GENETIC;
        }
        return system == NO_COLUMN
                ? null
                : ofSystem.computeIfAbsent(row.cell(system), BiogridRows::ofSystem)
                        .orElse(null);
    }

    /** BioGRID files a protein's binding to a gene's RNA as physical. */
    private static Optional<Omission> ofSystem(String name) {
        return GENETIC.matcher(name).find()
                ? Optional.of(Omission.GENETIC)
                : name.toUpperCase(Locale.ROOT).endsWith("-RNA") ? Optional.of(Omission.NON_PROTEIN) : Optional.empty();
    }

    @Override
    @Nullable
    IntFunction<List<String>> taxa() {
        Naming taxon = organism;
        return taxon == null ? null : end -> List.of(taxon.of(row, end));
    }
}
