package trihop.io.names;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.Row;
import trihop.io.table.Syntax;

/**
 * A database's table of gene names. Each pattern is for the letters and digits of a label, in lower case.
 *
 * @param signature found in the header alone
 * @param species the label of its column, or else the number of the one species that the database covers
 */
record GeneFormat(String name, String signature, String symbol, String identifiers, String aliases, String species) {
    static final List<GeneFormat> ALL = List.of(
            new GeneFormat(
                    "HGNC",
                    "^hgncid(approved)?symbol|approvedsymbol",
                    "(approved)?symbol",
                    "hgncid|(entrez|ncbi)(gene)?id.*|ensembl(gene)?id.*|uniprot(ids?|accession).*|refseq(accession|ids?).*|maneselect",
                    "(alias|prev|previous)symbols?|synonyms",
                    Species.HUMAN),
            new GeneFormat(
                    "NCBI gene_info", "taxidgeneidsymbol", "symbol", "geneid|locustag|dbxrefs", "synonyms", "taxid"),
            new GeneFormat(
                    "STRING info",
                    "(stringprotein|proteinexternal)idpreferredname",
                    "preferredname",
                    "(stringprotein|proteinexternal)id",
                    "",
                    ""),
            new GeneFormat("STRING aliases", "stringproteinidalias", "", "stringproteinid", "alias", ""),
            new GeneFormat(
                    "UniProt",
                    "^(from)?entry.*genenames",
                    "genenames(primary)?",
                    "from|entry|entryname|genenamesorderedlocus",
                    "genenamessynonym",
                    ""),
            new GeneFormat("SGD features", "^sgdidtype", "symbol", "sgdid|orf", "aliases", "4932"));

    /** SGD_features.tab has no header. */
    private static final List<String> SGD_LABELS = List.of("SGDID", "type", "qualifier", "ORF", "symbol", "aliases");

    /** The format of a file and its heading, if the first lines show one. */
    static Optional<Map.Entry<GeneFormat, Heading>> recognise(InputFile file) {
        List<String> lines = file.firstLines();
        if (!lines.isEmpty()
                && lines.stream().allMatch(line -> line.startsWith("S0"))
                && lines.getFirst().matches("S\\d{9}(\t[^\t]*){7,}")) {
            file.rows(Syntax.TABS);
            return Optional.of(Map.entry(ALL.getLast(), new Heading(0, Row.of(0, SGD_LABELS), 0)));
        }
        for (GeneFormat format : ALL) {
            Pattern signature = Pattern.compile(format.signature);
            Predicate<String> isHeader =
                    line -> signature.matcher(ColumnLabels.plain(line)).find();
            if (lines.stream().anyMatch(isHeader)) {
                return Optional.of(Map.entry(format, Heading.at(file.databaseRows(), isHeader)));
            }
        }
        return Optional.empty();
    }

    List<Gene> genes(InputTable table) {
        int[] symbols = columns(table, symbol);
        int[] ids = columns(table, identifiers);
        int[] others = columns(table, aliases);
        int[] taxon = columns(table, species);
        int[] status = columns(table, "status");
        Map<List<String>, Gene> genes = new LinkedHashMap<>();
        for (Row next; (next = table.next()) != null; ) {
            Row row = next;
            // HGNC lists a withdrawn symbol as if it were a gene's.
            if (status.length == 0
                    || !row.cell(status[0]).toLowerCase(Locale.ROOT).contains("withdrawn")) {
                List<String> own = IntStream.of(ids)
                        .boxed()
                        .flatMap(column -> identifiers(row.cell(column), table.labels.of(column)))
                        .toList();
                // UniProt gives the symbol and then its synonyms in one cell.
                List<String> names = IntStream.of(symbols)
                        .limit(1)
                        .boxed()
                        .flatMap(column -> name.equals("UniProt")
                                ? Stream.of(StringUtils.split(row.cell(column), "; "))
                                : Stream.of(row.cell(column)))
                        .filter(each -> !Cells.isMissing(each))
                        .toList();
                Gene gene = genes.computeIfAbsent(
                        own,
                        first -> new Gene(
                                own,
                                names.isEmpty() ? "" : table.name(row, names.getFirst()),
                                new ArrayList<>(),
                                taxon.length > 0
                                        ? Species.canonical(row.cell(taxon[0]))
                                        : Species.isNumber(species) ? species : ""));
                names.stream().skip(1).forEach(gene.aliases()::add);
                IntStream.of(others)
                        .boxed()
                        .flatMap(column -> items(row.cell(column)))
                        .filter(alias -> !Cells.isNumber(alias))
                        .forEach(gene.aliases()::add);
            }
        }
        return List.copyOf(genes.values());
    }

    private static int[] columns(InputTable table, String pattern) {
        return IntStream.range(0, table.labels.count())
                .filter(column -> !pattern.isEmpty()
                        && ColumnLabels.plain(table.labels.of(column)).matches(pattern))
                .toArray();
    }

    /** A bare number must be Entrez's, so any other keeps its database, or is given it. */
    private static Stream<String> identifiers(String cell, String label) {
        return items(cell).map(item -> {
            String value = item.substring(item.indexOf(':') + 1);
            return !StringUtils.isNumeric(value)
                    ? value
                    : value.equals(item) && ColumnLabels.plain(label).equals("hgncid") ? "HGNC:" + item : item;
        });
    }

    /** The values of a cell that lists several. */
    static Stream<String> items(String cell) {
        return Stream.of(StringUtils.split(cell, "|,;")).map(String::strip).filter(item -> !Cells.isMissing(item));
    }
}
