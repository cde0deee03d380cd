package trihop.io.pairs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** PSI-MITAB 2.5 to 2.8, in which each column has a fixed place. Terms are those of the PSI-MI ontology. */
final class MitabRows extends DatabaseRows {
    // Where there is a column for each protein, the first of the two.
    private static final int ID = 0;
    private static final int OTHER_IDS = 2;
    private static final int ALIASES = 4;
    private static final int METHOD = 6;
    private static final int TAXON = 9;
    private static final int TYPE = 11;
    private static final int CONFIDENCE = 14;
    private static final int MOLECULE = 20;
    private static final int NEGATIVE = 35;

    private static final Pattern ROW = Pattern.compile("(?:\"?\\d+\"?[\t,;])?\"?[\\w /-]{2,40}:.*(?:taxid:|MI:\\d{4})");
    private static final Pattern GENETIC =
            Pattern.compile("(?i)MI:(0208|0254|079[4-9]|080[0-2])|genetic inter|sensu biogrid");
    private static final Pattern COMPLEX = Pattern.compile("MI:(0314|0315|1299|130[0-4])");
    private static final Pattern DNA = Pattern.compile("MI:(0250|0319|0680|0681)");
    /** Protein, peptide, unknown and unspecified. */
    private static final Pattern PROTEIN = Pattern.compile("MI:(0326|0327|0329|0000)|^-?$|(?i)^protein$");

    private static final Set<String> NON_PROTEIN_DATABASES =
            Set.of("chebi", "chembl compound", "pubchem", "rnacentral", "mirbase");

    /** For cells with terms, of which a file has few. */
    private final Map<String, Boolean> isGenetic = new HashMap<>();

    private final Map<String, Optional<Omission>> ofMolecule = new HashMap<>();

    MitabRows(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        super("PSI-MITAB", table, Heading.above(table, line -> ROW.matcher(line).lookingAt()));
        score = need(CONFIDENCE);
        need(labels.width > NEGATIVE ? NEGATIVE : CONFIDENCE);
        offer("id", (row, end) -> firstName(row.cell(ID + end)));
        offer(
                "uniprot",
                having(field ->
                        field.database().startsWith("uniprot") && field.text().isEmpty()));
        offer("symbol", having(MitabRows::isSymbol));
        offer(
                "systematic",
                having(field -> field.text().matches("(ordered )?locus name|orf name")
                        || field.database().equals("cygd")));
        offer("entrez", having(MitabField::isEntrez));
        Naming gene = having(field -> field.value().matches("ENS[A-Z]*G\\d{11}(\\.\\d+)?"));
        offer("ensembl", (row, end) -> gene.of(row, end).replaceFirst("\\.\\d+$", ""));
        offer("refseq", having(field -> field.database().equals("refseq")));
        choose(options, known);
    }

    static boolean isRow(String line) {
        return line.chars().filter(c -> c == '\t' || c == ',' || c == ';').count() >= CONFIDENCE
                && ROW.matcher(line).lookingAt();
    }

    /** The database stays where the value alone could be another's. */
    private static String firstName(String cell) {
        MitabField id = MitabField.parse(cell).getFirst();
        boolean qualified = id.database().equals("complex")
                || (id.isNumber() && !id.isEntrez() && !id.database().isEmpty());
        return qualified ? id.database() + ":" + id.value() : id.value();
    }

    /** As IntAct, iRefIndex and BioGRID write it. */
    private static boolean isSymbol(MitabField field) {
        return field.text().equals("gene name")
                || (field.text().isEmpty()
                        && !field.isNumber()
                        && !field.value().contains(":")
                        && (field.database().equals("hgnc") || field.database().contains("entrez")));
    }

    private static Naming having(Predicate<MitabField> kindOfName) {
        return (row, end) -> IntStream.of(ID, OTHER_IDS, ALIASES)
                .mapToObj(column -> MitabField.parse(row.cell(column + end)))
                .flatMap(List::stream)
                .filter(kindOfName)
                .map(MitabField::value)
                .findFirst()
                .orElse("");
    }

    @Override
    @Nullable
    Omission omission() {
        if (row.cell(NEGATIVE).equalsIgnoreCase("true")) {
            return Omission.NEGATIVE;
        }
        if (isGenetic.computeIfAbsent(
                row.cell(TYPE) + row.cell(METHOD),
                terms -> GENETIC.matcher(terms).find())) {
            return Omission.GENETIC;
        }
        return molecule(0).or(() -> molecule(1)).orElse(null);
    }

    private Optional<Omission> molecule(int end) {
        String database = MitabField.parse(row.cell(ID + end)).getFirst().database();
        if (database.startsWith("complex")) {
            return Optional.of(Omission.COMPLEX);
        }
        return NON_PROTEIN_DATABASES.contains(database)
                ? Optional.of(Omission.NON_PROTEIN)
                : ofMolecule.computeIfAbsent(row.cell(MOLECULE + end), MitabRows::ofMolecule);
    }

    private static Optional<Omission> ofMolecule(String type) {
        if (PROTEIN.matcher(type).find()) {
            return Optional.empty();
        }
        return Optional.of(
                COMPLEX.matcher(type).find()
                        ? Omission.COMPLEX
                        : DNA.matcher(type).find() ? Omission.PROTEIN_DNA : Omission.NON_PROTEIN);
    }

    @Override
    IntFunction<List<String>> taxa() {
        return end -> MitabField.parse(row.cell(TAXON + end)).stream()
                .map(MitabField::value)
                .toList();
    }

    @Override
    public DoubleSupplier numbers(int column, String noun) {
        return column == CONFIDENCE ? () -> confidence(row) : super.numbers(column, noun);
    }

    @Override
    public int[] numericColumns() {
        return heading.data().stream().allMatch(each -> Double.isNaN(confidence(each)))
                ? new int[0]
                : new int[] {CONFIDENCE};
    }

    /** The MIscore, or else the cell's only number. */
    private static double confidence(Row row) {
        List<MitabField> numbers = MitabField.parse(row.cell(CONFIDENCE)).stream()
                .filter(field -> Cells.isNumber(field.value()))
                .toList();
        return numbers.stream()
                .filter(field -> numbers.size() == 1 || field.database().contains("miscore"))
                .mapToDouble(field -> Cells.number(field.value()))
                .findFirst()
                .orElse(Double.NaN);
    }
}
