package trihop.io;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.Names;
import trihop.io.names.GeneFile;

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

    /** For a network that came from no file. */
    public Labels labelsOf(Names names, Consumer<String> notes) {
        Labels plain = Labels.none(names).ofSpecies(species);
        return labels == null ? plain : plain.with(labels, Notes.of(notes));
    }
}
