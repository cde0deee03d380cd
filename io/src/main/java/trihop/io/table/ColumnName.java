package trihop.io.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The words of a cell that may head a column, such as {@code Gene A}, {@code node1} or {@code baitId}. */
public final class ColumnName {
    static final int SAYS_LABEL = 3;

    private static final Set<String> ENDS =
            Vocabulary.of("source target src dst tgt from to bait prey baits preys first second left right");
    private static final Set<String> NOUNS = Vocabulary.of(
            "protein proteins prot gene genes genenames gn node vertex interactor"
                    + " participant partner id ids name names symbol symbols orf locus accession uniprot ensembl entrez item column");
    private static final Set<String> MARKS = Vocabulary.of("a b x y u v i j 0 1 2");

    /** The word for the first end of an edge, then that for the second. */
    private static final Set<String> OPPOSITES = Set.of(
            "source target",
            "src dst",
            "src tgt",
            "from to",
            "bait prey",
            "baits preys",
            "first second",
            "left right",
            "a b",
            "x y",
            "u v",
            "i j",
            "0 1",
            "1 2",
            "db ad");

    /** Words that make a column a fact about the proteins, as in {@code gene count} and {@code source type}. */
    private static final Set<String> ATTRIBUTES = Vocabulary.of(
            "description comment comments note notes annotation function"
                    + " method term type count degree rank run size length color colour pubmed pmid pmids go database evidence");

    private static final List<Role> NOT_PROTEINS = List.of(
            Role.SCORE,
            Role.FOLD,
            Role.SPECIES,
            Role.COMPLEX,
            Role.ESSENTIAL,
            Role.SEQUENCE,
            Role.REPLICATE,
            Role.ALIAS,
            Role.INDEX);
    private static final Set<String> BEST_WHEN_LOW =
            Vocabulary.of("rank p pval pvalue padj q qvalue fdr bfdr e evalue distance energy");

    /** Genes that are spelled like header words. */
    private static final Set<String> GENES = Vocabulary.of("src dst tgt to id1 id2 orf1 orf2");

    /** The first two letters of the words that name proteins. */
    private static final BitSet STARTS = new BitSet();

    static {
        for (Set<String> kind : List.of(ENDS, NOUNS)) {
            for (String word : kind) {
                STARTS.set(start(word.charAt(0), word.charAt(1)));
            }
        }
    }

    final List<String> words = new ArrayList<>();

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
        // UniProt splits at its capital.
        int uni = Collections.indexOfSubList(words, List.of("uni", "prot"));
        if (uni >= 0) {
            words.remove(uni);
            words.set(uni, "uniprot");
        }
    }

    /** Whether this reads as the name of a column of proteins. Several numbers make it a gene, as C1orf112 is. */
    public boolean namesProteins() {
        boolean named = false;
        int numbers = 0;
        for (String word : words) {
            named |= ENDS.contains(word) || NOUNS.contains(word);
            numbers += !Character.isDigit(word.charAt(0)) ? 0 : word.length() > 1 ? 2 : 1;
        }
        return named && numbers < 2 && !namesAttribute();
    }

    /** Whether it says that the column holds something other than proteins. */
    public boolean namesAttribute() {
        for (Role role : NOT_PROTEINS) {
            if (has(role) && !(role == Role.COMPLEX && has(Role.MEMBERS))) {
                return true;
            }
        }
        return !Collections.disjoint(words, ATTRIBUTES)
                || words.equals(List.of("interaction", "id"))
                || words.containsAll(List.of("source", "db"));
    }

    public boolean has(Role role) {
        return role.fit(words) > 0;
    }

    public boolean saysJust(Role role) {
        return role.fit(words) == 2;
    }

    /** Whether it has any word of a header. */
    boolean isHeaderWord() {
        return namesProteins() || namesAttribute() || has(Role.MEMBERS);
    }

    /** Whether it names proteins and has no other words, as {@code gene id} has not and {@code gene 7} has. */
    public boolean isBareLabel() {
        return !words.isEmpty() && words.stream().allMatch(word -> ENDS.contains(word) || NOUNS.contains(word));
    }

    /** As {@code bait id} is of {@code bait}. */
    boolean isIdentifierOf(ColumnName other) {
        return isBareLabel()
                && words.size() > other.words.size()
                && Collections.indexOfSubList(words, other.words) == 0
                && !words.contains("partner")
                && !words.contains("interactor")
                && !ENDS.contains(words.getLast());
    }

    /** Its words without the numbers. */
    List<String> stem() {
        return words.stream().filter(word -> !Character.isDigit(word.charAt(0))).toList();
    }

    /** Whether a gene is spelled so too. */
    public boolean mayBeGene() {
        return GENES.contains(String.join("", words));
    }

    boolean namesAnEnd() {
        return namesProteins() && (!Collections.disjoint(words, ENDS) || words.contains("partner"));
    }

    /** Highest for a column of gene symbols, and 0 for identifiers, descriptions and anything else. */
    int likenessToLabel() {
        if (namesAttribute() || words.contains("id")) {
            return 0;
        }
        if (words.contains("symbol") || words.contains("label")) {
            return SAYS_LABEL;
        }
        return words.contains("gene") ? 2 : words.contains("name") ? 1 : 0;
    }

    /** Whether the best values in a column with this label may be the lowest. */
    public boolean mayBeBestWhenLow() {
        return !Collections.disjoint(words, BEST_WHEN_LOW);
    }

    /** Whether the two differ only in the word that tells the first end of an edge from the second, or in a mark such as pandas adds to a repeat. */
    boolean isFirstEndOf(ColumnName other) {
        if (other.words.size() == words.size() + 1) {
            return other.words.subList(0, words.size()).equals(words) && MARKS.contains(other.words.getLast());
        }
        int differences = 0;
        boolean opposite = false;
        for (int i = 0; i < words.size() && words.size() == other.words.size(); i++) {
            differences += words.get(i).equals(other.words.get(i)) ? 0 : 1;
            opposite |= OPPOSITES.contains(words.get(i) + " " + other.words.get(i));
        }
        return differences == 1 && opposite;
    }

    /** Whether a text's row labels a pair in these columns. It is quick enough to ask of every row. */
    static boolean labelsPair(TextRow row, int first, int second) {
        if (!mayBeLabel(row, first) || !mayBeLabel(row, second)) {
            return false;
        }
        return mayStartPair(row.cell(first))
                && new ColumnName(row.cell(first)).isFirstEndOf(new ColumnName(row.cell(second)));
    }

    /** Whether {@link #labelsPair} may hold for a row with this first cell. */
    static boolean mayStartPair(String cell) {
        if (!mayBeLabel(cell.toCharArray(), 0, cell.length())) {
            return false;
        }
        ColumnName name = new ColumnName(cell);
        return name.namesProteins() && !name.mayBeGene();
    }

    private static boolean mayBeLabel(TextRow row, int column) {
        return column < row.width() && mayBeLabel(row.chars(), row.from(column), row.to(column));
    }

    /** Identifiers such as ENSG00000141510 start like labels, but end in several digits. */
    private static boolean mayBeLabel(char[] chars, int from, int to) {
        return to - from >= 2 && !Character.isDigit(chars[to - 2]) && STARTS.get(start(chars[from], chars[from + 1]));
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
