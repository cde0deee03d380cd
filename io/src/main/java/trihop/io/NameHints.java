package trihop.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.Names;
import trihop.io.names.Gene;
import trihop.io.names.GeneFile;
import trihop.io.names.Resolver;

/**
 * What helps to match other files to a network.
 *
 * @param labels null for none
 * @param species the network's, as NCBI's numbers or names such as {@code human}; empty to tell it from the files
 */
public record NameHints(@Nullable GeneFile labels, Set<String> species) {
    public static final NameHints NONE = new NameHints(null, Set.of());

    /** With a table of labels, which is read now. */
    public NameHints withLabels(Path path) {
        return new NameHints(new GeneFile(path), species);
    }

    public NameHints withSpecies(Set<String> own) {
        return new NameHints(labels, own);
    }

    /** For the rows of a table of profiles. A group of proteins is also found by its first. */
    public Labels labelsOf(Names names, Consumer<String> notes) {
        List<Gene> groups = names.sorted().stream()
                .filter(name -> !Resolver.firstOfGroup(name).equals(name))
                .map(name -> new Gene(List.of(name, Resolver.firstOfGroup(name)), "", List.of(), ""))
                .toList();
        Labels plain = Labels.none(names).ofSpecies(species).withSynonyms(groups);
        return labels == null ? plain : plain.with(labels, Notes.of(notes));
    }
}
