package trihop.io.names;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import trihop.io.table.Cells;

/** The spellings of the species that most interactomes are of. */
public final class Species {
    public static final String HUMAN = "9606";

    /** NCBI's number for the species, then those of its laboratory strains, then its names. */
    private static final List<String> SPELLINGS = List.of(
            "9606|human|homo sapiens|h. sapiens",
            "10090|mouse|mus musculus|m. musculus",
            "10116|rat|rattus norvegicus|r. norvegicus",
            "4932|559292|yeast|saccharomyces cerevisiae|s. cerevisiae",
            "4896|284812|schizosaccharomyces pombe|s. pombe",
            "7227|fly|drosophila melanogaster|d. melanogaster",
            "6239|worm|caenorhabditis elegans|c. elegans",
            "3702|arabidopsis|arabidopsis thaliana|a. thaliana",
            "7955|zebrafish|danio rerio|d. rerio",
            "562|83333|511145|316407|316385|escherichia coli|e. coli");

    private static final Map<String, String> NUMBERS = new HashMap<>();

    static {
        for (String line : SPELLINGS) {
            String[] spellings = line.split("\\|", -1);
            Stream.of(spellings).forEach(spelling -> NUMBERS.put(spelling, spellings[0]));
        }
    }

    private Species() {}

    /** One spelling for each species: its number, if that is known. */
    public static String canonical(String spelling) {
        String name = StringUtils.substringBefore(spelling, '(').strip().toLowerCase(Locale.ROOT);
        name = name.substring(name.lastIndexOf(':') + 1);
        return NUMBERS.getOrDefault(name, name);
    }

    public static boolean isNumber(String species) {
        return StringUtils.isNumeric(species);
    }

    /** For a message. */
    static String describe(String canonical) {
        return SPELLINGS.stream()
                .filter(line -> line.startsWith(canonical + "|"))
                .map(line -> canonical + " (" + line.replaceAll("\\d+\\|", "").split("\\|", 2)[0] + ")")
                .findFirst()
                .orElse(Cells.quote(canonical));
    }
}
