package trihop.io.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the labels of a table of measurements say: which columns only describe a row, and which measure the same quantity. */
final class Quantities {
    /** Any of these words, or two neighbours that spell one, makes a column a fact about its row. */
    private static final Set<String> FACTS = Vocabulary.of(
            "pvalue pval padj qvalue qval fdr pep peptides psms psm sequences"
                    + " coverage length lfcse basemean aveexpr logcpm anova ttest gweight gorder entrez taxid variability referenceintensity isoelectric");

    /** These are facts once in a table, and measurements when each condition has one. */
    private static final Set<String> SCORES = Vocabulary.of("score probability logfc foldchange kda mw");

    /** So is a label made only of these. */
    private static final Set<String> WEAK_FACTS = Vocabulary.of(
            "id ids gene genes protein proteins name symbol uniprot accession orf locus"
                    + " start end stop chr chromosome strand taxon tax position size mol molecular weight p q value val adj adjusted log 2 10"
                    + " fold change fc base mean median average ave max min expr sd se lfc stat t b rank number of n num count unique total razor"
                    + " aas calc i pi gc cpm index row cluster level unnamed ms copies difference mass da monoisotopic");

    /** After the name of a condition, these tell the spread of its measurement. */
    private static final Set<String> SPREADS = Vocabulary.of("sd se sem std stdev cv");

    private static final Set<String> QUANTITIES =
            Vocabulary.of("intensity lfq ibaq baq abundance abundances ratio spectral quantity tpm fpkm rpkm");
    private static final Set<String> QUALIFIERS = Vocabulary.of(
            "max reporter corrected normalized normalised unique total razor count grouped scaled combined");

    private Quantities() {}

    /** Of these columns of numbers, those that neither identify nor describe their row. */
    static List<Integer> measurements(ColumnLabels labels, List<Integer> columns) {
        boolean hasTests =
                columns.stream().anyMatch(column -> spells(labels.name(column), Set.of("pvalue", "pval", "padj")));
        Set<List<String>> starts = new HashSet<>();
        columns.stream()
                .map(column -> labels.name(column).words)
                .forEach(words -> IntStream.range(1, words.size()).forEach(end -> starts.add(words.subList(0, end))));
        Map<Boolean, List<Integer>> byDoubt = columns.stream()
                .filter(column -> !isFact(labels.name(column)) && !isTotal(labels.name(column), starts))
                .collect(Collectors.partitioningBy(column -> mayBeFact(labels.name(column), hasTests)));
        List<Integer> plain = byDoubt.getOrDefault(false, List.of());
        List<Integer> doubtful = byDoubt.getOrDefault(true, List.of());
        // Columns whose labels end alike are kept together, as 'T2 mean' is with 'C1 mean'.
        Map<String, Long> endings = (plain.size() < 2 ? doubtful : plain)
                .stream().collect(Collectors.groupingBy(column -> ending(labels.name(column)), Collectors.counting()));
        int family = plain.size() < 2 ? 3 : 2;
        List<Integer> kept = Stream.concat(
                        plain.stream(),
                        doubtful.stream()
                                .filter(column -> endings.getOrDefault(ending(labels.name(column)), 0L) >= family))
                .sorted()
                .toList();
        return kept.size() > 1 ? kept : onlySeries(labels, columns).orElse(kept);
    }

    /** Spectral counts or scores, as under {@code PSM F1} and {@code PSM F2}, are the measurements of a table that has no others. */
    private static Optional<List<Integer>> onlySeries(ColumnLabels labels, List<Integer> columns) {
        List<List<Integer>> series = columns.stream()
                .filter(column -> spells(labels.name(column), Set.of("psm", "psms", "peptides", "score")))
                .collect(Collectors.groupingBy(column -> labels.name(column).stem()))
                .values()
                .stream()
                .filter(each -> each.size() > 2)
                .toList();
        return series.size() == 1 ? Optional.of(series.getFirst()) : Optional.empty();
    }

    private static String ending(ColumnName name) {
        return name.words.isEmpty() ? "" : name.words.getLast();
    }

    private static boolean isFact(ColumnName name) {
        boolean countsMeasurements =
                name.words.contains("count") && (name.words.contains("ratio") || name.words.contains("intensity"));
        return name.has(Role.REPLICATE) || name.has(Role.SPECIES) || spells(name, FACTS) || countsMeasurements;
    }

    /** As {@code Intensity} is beside {@code Intensity A} and {@code Intensity B}. */
    private static boolean isTotal(ColumnName name, Set<List<String>> startsOfLabels) {
        return !Collections.disjoint(name.words, QUANTITIES)
                && (startsOfLabels.contains(name.words) || name.words.stream().allMatch(Quantities::isQuantityWord));
    }

    private static boolean mayBeFact(ColumnName name, boolean hasTests) {
        List<String> words = name.words;
        // A lone letter names a time point or a well, unless it is the statistic of a test.
        if (words.stream().allMatch(word -> word.length() == 1 || Character.isDigit(word.charAt(0)))) {
            return words.equals(List.of("p", "i"))
                    || (hasTests && words.size() == 1 && "tbfz".contains(words.getFirst()));
        }
        return spells(name, SCORES)
                || (words.size() > 1 && SPREADS.contains(ending(name)))
                || (WEAK_FACTS.containsAll(words)
                        && !Character.isDigit(ending(name).charAt(0)));
    }

    private static boolean spells(ColumnName name, Set<String> vocabulary) {
        List<String> words = name.words;
        return IntStream.range(0, words.size())
                .anyMatch(i -> vocabulary.contains(words.get(i))
                        || (i > 0 && vocabulary.contains(words.get(i - 1) + words.get(i))));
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
