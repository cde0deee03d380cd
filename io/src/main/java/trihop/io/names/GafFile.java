package trihop.io.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import trihop.io.table.InputFile;
import trihop.io.table.Row;
import trihop.io.table.RowReader;
import trihop.io.table.Syntax;

/** The genes of a GO annotation file, each with its names and its annotations. */
public final class GafFile {
    private static final int DATABASE = 0;
    private static final int ID = 1;
    private static final int SYMBOL = 2;
    private static final int QUALIFIER = 3;
    private static final int TERM = 4;
    private static final int EVIDENCE = 6;
    private static final int ASPECT = 8;
    private static final int SYNONYMS = 10;
    private static final int TAXON = 12;

    /** One for which the file has no NOT. */
    public record Annotation(String aspect, String term, String evidence) {}

    public final String name;
    public final Set<String> evidenceCodes = new HashSet<>();

    /** By the gene's first identifier. */
    private final Map<String, Gene> genes = new TreeMap<>();

    private final Map<String, List<Annotation>> annotations = new HashMap<>();

    public GafFile(InputFile file) {
        name = file.name;
        RowReader rows = file.rows(Syntax.TABS.withComments('!'));
        for (Row row; (row = rows.next()) != null; ) {
            String aspect = row.cell(ASPECT);
            if (aspect.length() != 1 || "PFC".indexOf(aspect.charAt(0)) < 0) {
                throw rows.error(row.line(), "this is no row of a GAF file, which has tabs and P, F or C in column 9");
            }
            read(row);
        }
    }

    static boolean fits(List<String> lines) {
        return lines.stream()
                .anyMatch(line ->
                        line.startsWith("!gaf") || line.matches("([^\t]*\t){4}GO:\\d+\t([^\t]*\t){3}[PFC]\t.*"));
    }

    public List<Gene> genes() {
        return List.copyOf(genes.values());
    }

    public List<Annotation> annotations(Gene gene) {
        return annotations.getOrDefault(gene.identifiers().getFirst(), List.of());
    }

    private void read(Row row) {
        String id = row.cell(ID);
        if (!row.cell(QUALIFIER).toUpperCase(Locale.ROOT).contains("NOT")) {
            annotations
                    .computeIfAbsent(id, first -> new ArrayList<>())
                    .add(new Annotation(row.cell(ASPECT), row.cell(TERM), row.cell(EVIDENCE)));
        }
        evidenceCodes.add(row.cell(EVIDENCE));
        Gene gene = genes.computeIfAbsent(
                id,
                first -> new Gene(
                        new ArrayList<>(List.of(id)),
                        row.cell(SYMBOL),
                        new ArrayList<>(),
                        Species.canonical(row.cell(TAXON).split("\\|", 2)[0])));
        String[] synonyms = StringUtils.split(row.cell(SYNONYMS), '|');
        for (int i = 0; i < synonyms.length; i++) {
            // SGD puts the ORF first.
            List<String> names = i == 0 && row.cell(DATABASE).equals("SGD") ? gene.identifiers() : gene.aliases();
            if (!names.contains(synonyms[i].strip())) {
                names.add(synonyms[i].strip());
            }
        }
    }
}
