package trihop.io;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import trihop.io.table.Cells;

/** The names in the header of a FASTA record, without its first character. */
record FastaHeader(String text) {
    private static final Pattern BLANKS = Pattern.compile("\\s+");
    private static final Pattern DATABASE = Pattern.compile("[a-z]{2,3}");

    /** As UniProt, Ensembl and NCBI give a gene. */
    private static final Pattern GENE =
            Pattern.compile("[\\s\\[,=](?:GN=|gene:|gene=|gene_symbol:|GeneID[=:])([^\\s\\],]+)");

    /** As STRING, SGD and NCBI put a symbol after the identifier. A description has no such end. */
    private static final Pattern SECOND_NAME =
            Pattern.compile("\\S+\\s+\\(?([^\\s()]+)\\)?(?:$|\\t| SGDID:| \\[organism=)");

    private static final Pattern TAXON = Pattern.compile("\\sOX=(\\d+)|\\[organism=([^]]+)]|^(\\d+)\\.\\S*\\p{Alpha}");
    private static final Pattern ISOFORM = Pattern.compile("([A-Z][A-Z0-9_]{4,}\\d)[-.]\\d+");

    /** The first word, and its parts between bars. The first of several names the database, and a number among them is a length. */
    List<String> identifiers() {
        String word = BLANKS.split(text, 2)[0];
        List<String> parts = List.of(StringUtils.split(word, '|'));
        return Stream.concat(
                        Stream.of(word),
                        parts.stream()
                                .skip(
                                        parts.size() > 2
                                                        && DATABASE.matcher(parts.getFirst())
                                                                .matches()
                                                ? 1
                                                : 0)
                                .filter(part -> !part.equals(word)
                                        && (!StringUtils.isNumeric(part) || word.startsWith(part + "|"))))
                .toList();
    }

    List<String> symbols() {
        Matcher second = SECOND_NAME.matcher(text);
        return Stream.concat(
                        GENE.matcher(text).results().map(gene -> gene.group(1)),
                        second.lookingAt() && !Cells.isNumber(second.group(1))
                                ? Stream.of(second.group(1))
                                : Stream.empty())
                .toList();
    }

    /** A gene's own name may end as an isoform does, so a suffix is cut only from an accession. */
    List<String> otherIsoforms() {
        return Stream.concat(identifiers().stream(), symbols().stream())
                .map(ISOFORM::matcher)
                .filter(Matcher::matches)
                .map(isoform -> isoform.group(1))
                .toList();
    }

    /** Empty if it is not stated. */
    String species() {
        Matcher taxon = TAXON.matcher(text);
        return taxon.find() ? StringUtils.firstNonEmpty(taxon.group(1), taxon.group(2), taxon.group(3)) : "";
    }
}
