package trihop.io.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The words of a cell that may head a column of proteins, such as {@code Gene A}, {@code node1} or {@code baitId}. */
public final class ColumnName {
    private static final Set<String> ENDS = Set.of(
            "source", "target", "src", "dst", "tgt", "from", "to", "bait", "prey", "baits", "preys", "first", "second",
            "left", "right");
    private static final Set<String> MARKS = Set.of("a", "b", "x", "y", "u", "v", "i", "j", "0", "1", "2");
    /** The words that tell the first end of an edge from the second. A {@code source} after a {@code target} is a provenance. */
    private static final Set<String> OPPOSITES = Set.of(
            "source target",
            "src dst",
            "src tgt",
            "from to",
            "bait prey",
            "prey bait",
            "baits preys",
            "preys baits",
            "first second",
            "left right",
            "a b",
            "x y",
            "u v",
            "i j",
            "0 1",
            "1 2");

    private static final Set<String> NOUNS = Set.of(
            "protein",
            "proteins",
            "prot",
            "gene",
            "genes",
            "node",
            "vertex",
            "interactor",
            "participant",
            "partner",
            "id",
            "ids",
            "name",
            "names",
            "symbol",
            "symbols",
            "orf",
            "locus",
            "accession",
            "uniprot",
            "ensembl",
            "entrez",
            "item",
            "column");

    /** Words for what tables of measurements say about a row, besides its name. */
    private static final Set<String> FACTS = Set.of(
            "index", "level", "unnamed", "0", "length", "start", "end", "chr", "taxon", "tax", "gweight", "gorder");

    private static final Set<String> NOT_LABELS =
            Set.of("id", "description", "type", "alias", "synonym", "synonyms", "previous", "prev");
    private static final Set<String> BEST_WHEN_LOW =
            Set.of("rank", "p", "pval", "pvalue", "padj", "q", "qvalue", "fdr", "e", "evalue", "distance", "energy");

    /** The first two letters of the words that name proteins. */
    private static final BitSet STARTS = new BitSet();

    static {
        for (Set<String> kind : List.of(ENDS, NOUNS)) {
            for (String word : kind) {
                STARTS.set(start(word.charAt(0), word.charAt(1)));
            }
        }
    }

    private final List<String> words = new ArrayList<>();

    public ColumnName(String cell) {
        int start = 0;
        for (int i = 0; i <= cell.length(); i++) {
            boolean gap = i == cell.length() || !Character.isLetterOrDigit(cell.charAt(i));
            if (gap || (i > start && startsWord(cell.charAt(i - 1), cell.charAt(i)))) {
                if (i > start) {
                    words.add(cell.substring(start, i).toLowerCase(Locale.ROOT));
                }
                start = gap ? i + 1 : i;
            }
        }
        // GENEA and proteinb have no change of case to split at.
        if (words.size() == 1 && words.getFirst().length() > 1) {
            String word = words.getFirst();
            String stem = word.substring(0, word.length() - 1);
            if (NOUNS.contains(stem) && MARKS.contains(word.substring(stem.length()))) {
                words.set(0, stem);
                words.add(word.substring(stem.length()));
            }
        }
    }

    /** Whether this reads as the name of a column of proteins. */
    public boolean namesProteins() {
        for (String word : words) {
            if (ENDS.contains(word) || NOUNS.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has no other words, as {@code gene id} has not and {@code gene 7} has. */
    public boolean isBareLabel() {
        return namesProteins() && words.stream().allMatch(word -> ENDS.contains(word) || NOUNS.contains(word));
    }

    /** Whether a column of numbers with this label identifies or describes its row, and so is no measurement. */
    public boolean describesRow() {
        return !words.isEmpty()
                && !words.equals(List.of("0"))
                && words.stream().allMatch(word -> NOUNS.contains(word) || FACTS.contains(word));
    }

    /** Highest for a column of gene symbols, and 0 for identifiers, descriptions and anything else. */
    public int likenessToLabel() {
        if (!Collections.disjoint(words, NOT_LABELS)) {
            return 0;
        }
        if (words.contains("symbol") || words.contains("label")) {
            return 3;
        }
        return words.contains("gene") ? 2 : words.contains("name") ? 1 : 0;
    }

    /** Whether the best values in a column with this label may be the lowest. */
    public boolean mayBeBestWhenLow() {
        return !Collections.disjoint(words, BEST_WHEN_LOW);
    }

    /** Whether the two differ only in the word that tells one end of an edge from the other, or in a mark such as pandas adds to a repeat. */
    public boolean isOtherEndOf(ColumnName later) {
        if (!namesProteins() || !later.namesProteins()) {
            return false;
        }
        if (later.words.size() == words.size() + 1) {
            return later.words.subList(0, words.size()).equals(words) && MARKS.contains(later.words.getLast());
        }
        int differences = 0;
        boolean opposite = false;
        for (int i = 0; i < words.size() && words.size() == later.words.size(); i++) {
            differences += words.get(i).equals(later.words.get(i)) ? 0 : 1;
            opposite |= OPPOSITES.contains(words.get(i) + " " + later.words.get(i));
        }
        return differences == 1 && opposite;
    }

    /** Whether two cells of a row are the labels of a pair. It is quick enough to ask of every row. */
    public static boolean labelPair(Row row, int first, int second) {
        return mayBeLabel(row, first)
                && mayBeLabel(row, second)
                && new ColumnName(row.cell(first)).isOtherEndOf(new ColumnName(row.cell(second)));
    }

    /** Identifiers such as ENSG00000141510 start like labels, but end in several digits. */
    private static boolean mayBeLabel(Row row, int column) {
        if (column >= row.width() || row.to(column) - row.from(column) < 2) {
            return false;
        }
        char[] chars = row.chars();
        return !Character.isDigit(chars[row.to(column) - 2])
                && STARTS.get(start(chars[row.from(column)], chars[row.from(column) + 1]));
    }

    /** Five bits of a letter are the same in either case. */
    private static int start(char first, char second) {
        return (first & 31) << 5 | (second & 31);
    }

    private static boolean startsWord(char before, char c) {
        return Character.isDigit(before) != Character.isDigit(c)
                || (Character.isLowerCase(before) && Character.isUpperCase(c));
    }
}
