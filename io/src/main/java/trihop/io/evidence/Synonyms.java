package trihop.io.evidence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.Names;
import trihop.io.Labels;

/** Looks a name up as a protein's name or label, then in another letter case, then through the names in a GAF file. */
public final class Synonyms {
    final @Nullable GafFile gaf;

    /** The annotations, if any, are a GAF file. */
    public Synonyms(@Nullable Path annotations) {
        gaf = annotations == null ? null : new GafFile(annotations);
    }

    public Labels extend(Labels labels) {
        Names names = labels.names();
        Map<String, IntArrayList> byFoldedName = new HashMap<>();
        Map<String, IntArrayList> byGene = new HashMap<>();
        for (int x = 0; x < names.count(); x++) {
            byFoldedName
                    .computeIfAbsent(names.of(x).toUpperCase(Locale.ROOT), first -> new IntArrayList())
                    .add(x);
            for (String gene : genesOf(names.of(x), labels)) {
                byGene.computeIfAbsent(gene, first -> new IntArrayList()).add(x);
            }
        }
        return labels.orElse(name -> {
            IntArrayList folded = byFoldedName.get(name.toUpperCase(Locale.ROOT));
            return folded != null
                    ? folded.toIntArray()
                    : genes(name).stream()
                            .flatMapToInt(gene -> byGene.getOrDefault(gene, new IntArrayList())
                                    .intStream())
                            .distinct()
                            .toArray();
        });
    }

    /** By the protein's name, or else by its labels. */
    Set<String> genesOf(String protein, Labels labels) {
        Set<String> genes = genes(protein);
        return genes.isEmpty()
                ? labels.all(protein).stream()
                        .flatMap(label -> genes(label).stream())
                        .collect(Collectors.toSet())
                : genes;
    }

    private Set<String> genes(String name) {
        return gaf == null ? Set.of() : gaf.genes(name);
    }
}
