package trihop.io.pairs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import trihop.io.names.Species;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.RowReader;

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

    /** Before version 2.6, IntAct had further columns in another order. */
    private static final int OLD_MOLECULE = 19;

    private static final Pattern ROW =
            Pattern.compile("(?:\"?\\d+\"?[\t,;])?\"?(?:[\\w /-]{2,40}:|DIP-|-\"?[\t,;]).*(?:taxid:|MI:\\d{4})");
    private static final Pattern TERM = Pattern.compile("MI:(\\d{4})");

    /** The types under "phenotype result", and the obsolete ones that it replaced; and the genetic methods. */
    private static final Pattern GENETIC =
            Pattern.compile("(?i)MI:(0208|0254|044[01]|079[4-9]|080[0-2]|093[0-7]|127[1-9]|128\\d|129[0-5]"
                    + "|236[6-9]|23[7-9]\\d|240[0-2])|genetic inter|sensu biogrid");

    /** The other types outside "molecular association": colocalization, proximity, predicted and functional. */
    private static final Set<String> NOT_PHYSICAL = Set.of("0403", "2364", "1110", "2286");

    private static final Pattern ENTRY_NAME = Pattern.compile("(?i)[a-z0-9]+_[a-z0-9]+");
    private static final Pattern YEAST_ORF = Pattern.compile("Y[A-P][LR]\\d{3}[CW](-[A-Z])?");
    private static final Pattern ENSEMBL_GENE = Pattern.compile("ENS[A-Z]*G\\d{11}(\\.\\d+)?");
    private static final Pattern COMPLEX = Pattern.compile("MI:(0314|0315|1299|130[0-4])");
    private static final Pattern DNA = Pattern.compile("MI:(0250|0319|0680|0681)");
    /** Protein, peptide, unknown and unspecified. */
    private static final Pattern PROTEIN = Pattern.compile("MI:(0326|0327|0329|0000)|^-?$|(?i)^protein$");

    private static final Set<String> NON_PROTEIN_DATABASES =
            Set.of("chebi", "chembl compound", "pubchem", "rnacentral", "mirbase");

    /** The first column that is MITAB's own. */
    private final int start;

    /** The fields of the protein that was last parsed, which every kind of name looks through. */
    private List<MitabField> fields = List.of();

    private String parsed = "";

    MitabRows(RowReader rows, TableOptions options) {
        super(
                "PSI-MITAB",
                rows,
                Heading.above(
                        rows, row -> ROW.matcher(String.join("\t", row.cells())).lookingAt(), CONFIDENCE));
        start = indexWidth(rows);
        score = need(start + CONFIDENCE);
        int negative = labels.width > start + NEGATIVE ? need(start + NEGATIVE) : NO_COLUMN;
        offer("id", by(all -> firstName(all.getFirst())));
        offer(
                "uniprot",
                having(field -> field.database().startsWith("uniprot")
                        && field.text().isEmpty()
                        && !ENTRY_NAME.matcher(field.value()).matches()));
        offer("symbol", having(MitabRows::isSymbol));
        offer("systematic", by(MitabRows::systematicName));
        offer("entrez", having(MitabField::isEntrez));
        offer(
                "ensembl",
                Naming.edited(
                        having(field -> field.value().startsWith("ENS")
                                && ENSEMBL_GENE.matcher(field.value()).matches()),
                        gene -> StringUtils.substringBefore(gene, '.')));
        offer("refseq", having(field -> field.database().equals("refseq")));
        // A protein made in vitro has the taxon -1 beside its own.
        interactors.setSpecies(Naming.edited(
                Naming.cells(start + TAXON, start + TAXON + 1),
                cell -> taxa(cell).stream()
                        .filter(Species::isNumber)
                        .findFirst()
                        .orElse("")));
        choose(options);

        leaveOutBy(negative, cell -> cell.equalsIgnoreCase("true") ? Omission.NEGATIVE : null);
        leaveOutBy(start + TYPE, MitabRows::ofType);
        leaveOutBy(start + METHOD, cell -> GENETIC.matcher(cell).find() ? Omission.GENETIC : null, start + TYPE);
        boolean oldLayout = ColumnLabels.plain(labels.of(start + OLD_MOLECULE)).startsWith("interactortype");
        for (int end = 0; end < 2; end++) {
            int id = start + ID + end;
            leaveOut(each -> ofDatabase(StringUtils.substringBefore(each.cell(id), ':')));
            if (oldLayout || negative != NO_COLUMN) {
                leaveOutBy(start + (oldLayout ? OLD_MOLECULE : MOLECULE) + end, MitabRows::ofMolecule);
            }
        }
    }

    static boolean signs(FirstLine line) {
        String text = line.text();
        return (text.contains("taxid:") || text.contains("MI:"))
                && text.chars().filter(c -> c == '\t' || c == ',' || c == ';').count() >= CONFIDENCE
                && ROW.matcher(text).lookingAt();
    }

    /** The database stays where the value alone could be another's. */
    private static String firstName(MitabField id) {
        boolean qualified = id.database().equals("complex")
                || (id.isNumber() && !id.isEntrez() && !id.database().isEmpty());
        return qualified ? id.database() + ":" + id.value() : id.value();
    }

    /** As IntAct, InnateDB, iRefIndex and BioGRID write it. */
    private static boolean isSymbol(MitabField field) {
        boolean isWord = !field.isNumber() && !field.value().contains(":");
        return field.text().equals("gene name")
                || (isWord && field.database().equals("hgnc") && !field.text().contains("synonym"))
                || (isWord
                        && field.database().contains("entrez")
                        && field.text().isEmpty());
    }

    /** BioGRID gives it as a second name under Entrez, or as the only one. */
    private static String systematicName(List<MitabField> all) {
        List<String> underEntrez = all.stream()
                .filter(field -> field.database().contains("entrez") && isSymbol(field))
                .map(MitabField::value)
                .distinct()
                .toList();
        return Stream.concat(
                        all.stream()
                                .filter(field -> field.text().endsWith("locus name")
                                        || field.text().equals("orf name")
                                        || field.database().equals("cygd"))
                                .map(MitabField::value),
                        underEntrez.stream()
                                .filter(name -> YEAST_ORF.matcher(name).matches() || underEntrez.indexOf(name) == 1))
                .findFirst()
                .orElse("");
    }

    private Naming having(Predicate<MitabField> kindOfName) {
        return by(all -> all.stream()
                .filter(kindOfName)
                .map(MitabField::value)
                .findFirst()
                .orElse(""));
    }

    private Naming by(Function<List<MitabField>, String> name) {
        int[][] cells = {
            {start + ID, start + OTHER_IDS, start + ALIASES},
            {start + ID + 1, start + OTHER_IDS + 1, start + ALIASES + 1}
        };
        return new Naming(List.of(cells), (each, end) -> {
            List<String> texts = IntStream.of(cells[end]).mapToObj(each::cell).toList();
            if (!parsed.equals(String.join("\t", texts))) {
                parsed = String.join("\t", texts);
                fields = texts.stream()
                        .flatMap(text -> MitabField.parse(text).stream())
                        .toList();
            }
            return name.apply(fields);
        });
    }

    /** A row with several types is kept if any is physical, and so is one that states none. */
    private static @Nullable Omission ofType(String cell) {
        List<String> terms =
                TERM.matcher(cell).results().map(term -> term.group(1)).toList();
        if (terms.stream()
                .anyMatch(term -> !NOT_PHYSICAL.contains(term)
                        && !term.equals("0000")
                        && !GENETIC.matcher("MI:" + term).find())) {
            return null;
        }
        return GENETIC.matcher(cell).find()
                ? Omission.GENETIC
                : terms.stream().anyMatch(NOT_PHYSICAL::contains) ? Omission.FUNCTIONAL : null;
    }

    private static @Nullable Omission ofDatabase(String prefix) {
        String database = prefix.replace("\"", "").toLowerCase(Locale.ROOT);
        return database.startsWith("complex")
                ? Omission.COMPLEX
                : NON_PROTEIN_DATABASES.contains(database) ? Omission.NON_PROTEIN : null;
    }

    private static @Nullable Omission ofMolecule(String type) {
        if (PROTEIN.matcher(type).find()) {
            return null;
        }
        return COMPLEX.matcher(type).find()
                ? Omission.COMPLEX
                : DNA.matcher(type).find() ? Omission.PROTEIN_DNA : Omission.NON_PROTEIN;
    }

    @Override
    IntFunction<List<String>> taxa() {
        Map<String, List<String>> ofCell = new HashMap<>();
        return end -> ofCell.computeIfAbsent(row.cell(start + TAXON + end), MitabRows::taxa);
    }

    private static List<String> taxa(String cell) {
        return MitabField.parse(cell).stream().map(MitabField::value).toList();
    }

    /** A term may be asked for by its number or by its name. */
    @Override
    List<String> items(String cell) {
        return MitabField.parse(cell).stream()
                .flatMap(field -> Stream.of(field.value(), field.text(), field.database() + ":" + field.value()))
                .toList();
    }

    @Override
    DoubleSupplier cells(int column, String noun) {
        return column == score ? this::confidence : super.cells(column, noun);
    }

    /** The MIscore, or else the cell's only number. */
    private double confidence() {
        List<MitabField> numbers = MitabField.parse(row.cell(score)).stream()
                .filter(field -> Cells.isNumber(field.value()))
                .toList();
        return numbers.stream()
                .filter(field -> numbers.size() == 1 || field.database().contains("miscore"))
                .mapToDouble(field -> Cells.number(field.value()))
                .findFirst()
                .orElse(Double.NaN);
    }
}
