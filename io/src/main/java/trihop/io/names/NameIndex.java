package trihop.io.names;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds numbers by a name, written exactly or in a looser form. */
final class NameIndex {
    static final int[] NONE = {};

    /** From the surest to the loosest. */
    enum Form {
        EXACT,
        /** Without a prefix or a version. */
        BARE,
        ANY_CASE;

        String of(String name) {
            return switch (this) {
                case EXACT -> name;
                case BARE -> bare(name);
                case ANY_CASE -> bare(name).toUpperCase(Locale.ROOT);
            };
        }
    }

    /**
     * STRING's taxon, a database, or UniProt's {@code sp|}. A bare number loses only Entrez's prefix, since HGNC:5 is not gene 5.
     */
    private static final Pattern PREFIX = Pattern.compile(
            "^(?:\\d+\\.(?=.*\\p{Alpha})|(?i:entrez[^:]*|ncbi_?gene|gene_?id):|(?i:uniprot[^:]*|ensembl\\w*|refseq|sgd|fb|flybase|wb|wormbase|tair|pombase|intact|dip):|(?:sp|tr)\\|)");

    /** Worm and fission yeast genes end in a dot and a number too, but after fewer digits. pandas writes 7157 as 7157.0. */
    private static final Pattern SUFFIX =
            Pattern.compile("(?<=\\p{Alpha}_?\\d{5,12})\\.\\d{1,2}$|(?<=^\\d{1,12})\\.0$|\\|\\w+_\\w+$| \\(\\d+\\)$");

    private final Map<String, int[]> exact = new HashMap<>();
    private final Map<Form, Map<String, int[]>> looser = new EnumMap<>(Form.class);

    void add(String name, int number) {
        if (!name.isEmpty()) {
            exact.merge(name, new int[] {number}, NameIndex::union);
        }
    }

    /** Makes a name mean nothing if its numbers fail a test. */
    void requireOfEach(Predicate<int[]> test) {
        exact.replaceAll((name, numbers) -> test.test(numbers) ? numbers : NONE);
    }

    /**
     * Null for an unknown name, and none for an ambiguous one.
     *
     * @param key the name in that form
     */
    synchronized int @Nullable [] find(Form form, String key) {
        return exact.isEmpty()
                ? null
                : (form == Form.EXACT ? exact : looser.computeIfAbsent(form, this::loosened)).get(key);
    }

    private Map<String, int[]> loosened(Form form) {
        if (exact.keySet().stream().allMatch(name -> form.of(name).equals(name))) {
            return exact;
        }
        Map<String, int[]> index = HashMap.newHashMap(exact.size());
        exact.forEach((name, numbers) ->
                index.merge(form.of(name), numbers, (some, others) -> Arrays.equals(some, others) ? some : NONE));
        return index;
    }

    private static String bare(String name) {
        return name.indexOf('.') < 0 && name.indexOf(':') < 0 && name.indexOf('|') < 0 && name.indexOf('(') < 0
                ? name
                : SUFFIX.matcher(PREFIX.matcher(name).replaceFirst("")).replaceFirst("");
    }

    static int[] union(int[] some, int[] others) {
        return some.length == 0 || Arrays.equals(some, others)
                ? others
                : IntStream.concat(IntStream.of(some), IntStream.of(others))
                        .distinct()
                        .sorted()
                        .toArray();
    }
}
