package trihop.io;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Names;
import trihop.io.names.Gene;
import trihop.io.names.GeneFile;
import trihop.io.names.Resolver;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.write.Columns;

/** Second names for a network's proteins, such as gene symbols, and the look-up of a protein by any of its names. */
public final class Labels {
    private final Names names;
    private final Set<String> species;
    private final List<Source> sources;

    // Most jobs look nothing up.
    private @Nullable Resolver resolver;
    private @Nullable List<Columns.Annotation> annotations;
    private final Map<String, SortedSet<String>> ofName = new HashMap<>();

    /** @param isShown whether its symbols are the labels, and do not merely help to match names */
    private record Source(List<Gene> genes, boolean isShown) {}

    private Labels(Names names, Set<String> species, List<Source> sources) {
        this.names = names;
        this.species = species;
        this.sources = sources;
    }

    /** The names alone. */
    public static Labels none(Names names) {
        return new Labels(names, Set.of(), List.of());
    }

    /** From a table of names and labels, HGNC's table, NCBI's gene_info, STRING's info file or a GAF file. */
    public static Labels read(Path path, Names names, Consumer<String> notes) {
        return none(names).with(new GeneFile(path), Notes.of(notes));
    }

    /** These labels, for a network of these species: NCBI's numbers, or names such as {@code human}. */
    public Labels ofSpecies(Set<String> own) {
        return new Labels(names, own, sources);
    }

    /** With the labels in a file. */
    public Labels with(GeneFile file, Notes notes) {
        return with(file.name, file.genes(resolver()), notes);
    }

    Labels with(String file, GeneFile.Genes genes, Notes notes) {
        Labels labels = plus(new Source(genes.all(), true));
        Resolver matched = labels.resolver();
        List<String> unmatched = IntStream.range(0, names.count())
                .filter(x -> matched.genesOf(x).isEmpty())
                .mapToObj(names::of)
                .sorted()
                .toList();
        if (unmatched.size() == names.count()) {
            throw new RefusedException(
                    file + ": it has none of the network's names, such as " + Cells.quote(unmatched.getFirst()));
        }
        Set<Gene> used = Collections.newSetFromMap(new IdentityHashMap<>());
        IntStream.range(0, names.count()).forEach(x -> used.addAll(matched.genesOf(x)));
        String summary = file + ": labels for " + Counts.of(labels.ofName.size()) + " of "
                + Counts.of(names.count(), "protein") + ", from " + genes.origin()
                + labels.ofName.values().stream()
                        .flatMap(Set::stream)
                        .min(Comparator.naturalOrder())
                        .map(label -> ", such as " + Cells.quote(label))
                        .orElse("")
                + (unmatched.isEmpty() ? "" : "; it never names " + Cells.quoteSome(unmatched, 3))
                + (used.size() == genes.all().size()
                        ? ""
                        : "; the network lacks " + Counts.of(genes.all().size() - used.size()) + " of its "
                                + Counts.of(genes.all().size(), "gene"));
        if (2 * (names.count() - unmatched.size())
                < Math.min(names.count(), genes.all().size())) {
            notes.warn(summary);
        } else {
            notes.accept(summary);
        }
        return labels;
    }

    /** With further names by which a protein is found, but not shown. */
    public Labels withSynonyms(List<Gene> genes) {
        return plus(new Source(genes, false));
    }

    private Labels plus(Source source) {
        return new Labels(
                names,
                species,
                Stream.concat(sources.stream(), Stream.of(source)).toList());
    }

    /** These labels, for a network that has at least the same names. */
    public Labels over(Names others) {
        return new Labels(others, species, sources);
    }

    public Names names() {
        return names;
    }

    /** What matches a second file to the network. */
    public synchronized Resolver resolver() {
        if (resolver == null) {
            Resolver built = Resolver.of(
                    IntStream.range(0, names.count()).mapToObj(names::of).toList(), species);
            for (Source source : sources) {
                built = built.with(source.genes);
                for (int x = 0; source.isShown && x < names.count(); x++) {
                    for (Gene gene : built.genesOf(x)) {
                        if (!gene.symbol().isEmpty()) {
                            ofName.computeIfAbsent(names.of(x), first -> new TreeSet<>())
                                    .add(gene.symbol());
                        }
                    }
                }
            }
            resolver = built;
        }
        return resolver;
    }

    /** The protein of this name; or else all those with this label, alias or identifier, or with it in another letter case. */
    public int[] find(String name) {
        return resolver().find(name).clone();
    }

    /** The network's name for a label or any other name, as queries take it. It refuses one that fits no protein, or several. */
    public String nameOf(String label) {
        List<String> found = IntStream.of(find(label)).mapToObj(names::of).toList();
        if (found.size() != 1) {
            throw new RefusedException(
                    found.isEmpty()
                            ? "the network has no protein '" + label + "'"
                            : "'" + label + "' is the label of " + String.join(" and ", found)
                                    + "; give one of those names");
        }
        return found.getFirst();
    }

    /** The {@link #nameOf} each label, in order. */
    public List<String> namesOf(Collection<String> labels) {
        return labels.stream().map(this::nameOf).toList();
    }

    public SortedSet<String> all(String name) {
        return Collections.unmodifiableSortedSet(byName().getOrDefault(name, Collections.emptySortedSet()));
    }

    /** Empty for a protein that has none; several are joined by a slash. */
    public String of(String name) {
        return String.join("/", all(name));
    }

    /** For {@link Columns}: none, or the one that adds these labels. */
    public synchronized List<Columns.Annotation> annotations() {
        if (annotations == null) {
            annotations = byName().isEmpty()
                    ? List.of()
                    : List.of(new Columns.Text(
                            "label", names.sorted().stream().map(this::of).toList()));
        }
        return annotations;
    }

    private Map<String, SortedSet<String>> byName() {
        for (Source source : sources) {
            if (source.isShown) {
                resolver();
            }
        }
        return ofName;
    }
}
