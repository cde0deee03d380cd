package trihop.io.evidence;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import trihop.io.Labels;
import trihop.io.names.GafFile;
import trihop.io.table.InputFile;

/** The identifiers, symbols and synonyms in a GAF file, through which a source may name the network's proteins. */
public final class Synonyms {
    final @Nullable GafFile gaf;

    /** The annotations, if any, are a GAF file. */
    public Synonyms(@Nullable Path annotations) {
        try (InputFile file = annotations == null ? null : InputFile.open(annotations)) {
            gaf = file == null ? null : new GafFile(file);
        }
    }

    public Labels extend(Labels labels) {
        return gaf == null ? labels : labels.withSynonyms(gaf.genes());
    }
}
