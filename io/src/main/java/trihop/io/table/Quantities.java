package trihop.io.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the labels of a table of measurements say: which columns only describe a row, and which measure the same quantity. */
final class Quantities {
    /** Any of these words makes a column a fact about its row. */
    private static final Set<String> FACTS =
            Vocabulary.of("pvalue pval padj qvalue qval fdr pep kda mw mass peptides psms psm"
                    + " coverage score length probability lfcse logfc foldchange basemean gweight gorder entrez taxid");

    /** A label made only of these does too. */
    private static final Set<String> WEAK_FACTS =
            Vocabulary.of("id ids gene genes protein proteins name symbol uniprot accession orf locus"
                    + " start end stop chr chromosome strand taxon tax position size mol molecular weight p q value val adj adjusted log 2 10"
                    + " fold change fc base mean average ave expr sd se lfc stat t b rank number of n num count unique total razor sequences"
                    + " aas calc i pi gc cpm index row cluster level unnamed ms");

    private static final Set<String> QUANTITIES =
            Vocabulary.of("intensity lfq ibaq baq abundance abundances ratio spectral quantity tpm fpkm rpkm");
    private static final Set<String> QUALIFIERS = Vocabulary.of(
            "max reporter corrected normalized normalised unique total razor count grouped scaled variability cv combined");

    private Quantities() {}

    /** Whether a column of numbers with this label identifies or describes its row, and so is no condition. */
    static boolean isFact(ColumnName name) {
        List<String> words = name.words;
        // A lone letter, with or without a number, names a time point or a well.
        boolean isShort = words.stream().allMatch(word -> word.length() == 1 || Character.isDigit(word.charAt(0)));
        return name.has(Role.REPLICATE)
                || name.has(Role.SPECIES)
                || !Collections.disjoint(words, FACTS)
                || (!isShort
                        && WEAK_FACTS.containsAll(words)
                        && !Character.isDigit(words.getLast().charAt(0)))
                || (!words.isEmpty() && words.stream().allMatch(Quantities::isQuantityWord));
    }

    private static boolean isQuantityWord(String word) {
        return QUANTITIES.contains(word) || QUALIFIERS.contains(word);
    }

    /** The groups of several columns that name one quantity, such as {@code LFQ intensity}. */
    static Collection<List<Integer>> kinds(ColumnLabels labels, List<Integer> columns) {
        Map<List<String>, List<Integer>> kinds = new LinkedHashMap<>();
        for (int column : columns) {
            List<String> words = labels.name(column).words.stream()
                    .filter(Quantities::isQuantityWord)
                    .toList();
            if (!Collections.disjoint(words, QUANTITIES)) {
                kinds.computeIfAbsent(words, first -> new ArrayList<>()).add(column);
            }
        }
        return kinds.values().stream().filter(kind -> kind.size() > 1).toList();
    }

    /** To follow a phrase: for each kind a pattern that matches just its columns, where there is an easy one. */
    static String patterns(ColumnLabels labels, Collection<List<Integer>> kinds) {
        List<String> patterns = new ArrayList<>();
        for (List<Integer> kind : kinds) {
            String[] texts = kind.stream().map(labels::of).toArray(String[]::new);
            String start = StringUtils.getCommonPrefix(texts);
            String end = StringUtils.reverse(StringUtils.getCommonPrefix(
                    Stream.of(texts).map(StringUtils::reverse).toArray(String[]::new)));
            Stream.of("^" + literal(start), literal(end) + "$", "^[^ ]+" + literal(end) + "$")
                    .filter(pattern -> IntStream.range(0, labels.count())
                            .filter(column -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE)
                                    .matcher(labels.of(column))
                                    .find())
                            .boxed()
                            .toList()
                            .equals(kind))
                    .findFirst()
                    .ifPresent(pattern -> patterns.add("'" + pattern + "'"));
        }
        return patterns.isEmpty() ? "" : ", such as " + String.join(" or ", patterns);
    }

    private static String literal(String text) {
        return text.replaceAll("[^\\w :/-]", ".");
    }
}
