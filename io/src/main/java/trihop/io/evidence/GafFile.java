package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.stream.Stream;
import trihop.engine.RefusedException;
import trihop.io.table.Input;

/** The genes of a GO annotation file, each with its names and its annotations. */
final class GafFile {
    private static final int ID = 1;
    private static final int SYMBOL = 2;
    private static final int QUALIFIER = 3;
    private static final int TERM = 4;
    private static final int EVIDENCE = 6;
    private static final int ASPECT = 8;
    private static final int SYNONYMS = 10;

    /** One for which the file has no NOT. */
    record Annotation(String aspect, String term, String evidence) {}

    /** By the gene's identifier. */
    private final Map<String, List<Annotation>> annotations = new HashMap<>();

    /** The genes of each name in upper case: identifiers, symbols, first synonyms (where SGD puts the ORF), and other synonyms. */
    private final List<Map<String, Set<String>>> tiers =
            Stream.<Map<String, Set<String>>>generate(HashMap::new).limit(4).toList();

    final Path path;
    final Set<String> evidenceCodes = new HashSet<>();

    GafFile(Path path) {
        this.path = path;
        Input.forEachLine(path, (line, number) -> {
            if (!line.startsWith("!")) {
                String[] cells = line.split("\t", SYNONYMS + 2);
                if (cells.length <= ASPECT
                        || cells[ASPECT].length() != 1
                        || "PFC".indexOf(cells[ASPECT].charAt(0)) < 0) {
                    throw new RefusedException(Input.name(path) + ", line " + number
                            + ": this is no row of a GAF file, which has tabs and P, F or C in column 9");
                }
                read(cells);
            }
        });
    }

    /** The genes that a name means, by the surest kind of name that any has. A synonym of several means none. */
    Set<String> genes(String name) {
        for (int tier = 0; tier < tiers.size(); tier++) {
            Set<String> genes = tiers.get(tier).get(name.toUpperCase(Locale.ROOT));
            if (genes != null) {
                return tier < 2 || genes.size() == 1 ? genes : Set.of();
            }
        }
        return Set.of();
    }

    List<Annotation> annotations(String gene) {
        return annotations.getOrDefault(gene, List.of());
    }

    private void read(String[] cells) {
        String gene = cells[ID];
        List<Annotation> own = annotations.computeIfAbsent(gene, first -> new ArrayList<>());
        if (!cells[QUALIFIER].toUpperCase(Locale.ROOT).contains("NOT")) {
            own.add(new Annotation(cells[ASPECT], cells[TERM], cells[EVIDENCE]));
        }
        evidenceCodes.add(cells[EVIDENCE]);
        name(0, gene, gene);
        name(1, cells[SYMBOL], gene);
        StringTokenizer synonyms = new StringTokenizer(cells.length > SYNONYMS ? cells[SYNONYMS] : "", "|");
        for (int tier = 2; synonyms.hasMoreTokens(); tier = 3) {
            name(tier, synonyms.nextToken(), gene);
        }
    }

    private void name(int tier, String name, String gene) {
        tiers.get(tier)
                .computeIfAbsent(name.strip().toUpperCase(Locale.ROOT), first -> new TreeSet<>())
                .add(gene);
    }
}
