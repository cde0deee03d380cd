package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.engine.network.PairList;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;
import trihop.io.names.Matches;
import trihop.io.names.Mentions;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.RowFilter;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.InputFile;

/** Reads lists of a network's proteins and pairs, by any of their names. Names that it lacks are reported and skipped. */
public final class ListReader {
    private static final int MAX_SHOWN = 20;

    private final Labels labels;
    private final RowFilter filter;
    private final Notes notes;

    /** The filter is for the rows of a database. */
    public ListReader(Labels labels, RowFilter filter, Consumer<String> notes) {
        this.filter = filter;
        this.labels = labels;
        this.notes = Notes.of(notes);
    }

    /** The proteins in a list, or those in the one column of a table that has known names. */
    public List<String> proteins(Path path) {
        try (InputFile file = InputFile.open(path)) {
            return asked(file.name, new ProteinList(file, labels).read(row -> true));
        }
    }

    /**
     * The proteins with these names.
     *
     * @param origin what messages call these names
     */
    public List<String> proteins(List<String> names, String origin) {
        return asked(origin, labels.resolver().match(List.of(Mentions.of(names))));
    }

    /** The user wants to hear of each one, so every name that is skipped is a warning. */
    private List<String> asked(String origin, Matches matches) {
        List<String> proteins = matched(origin, matches);
        matches.remarks().forEach(remark -> notes.accept(origin + ": " + remark));
        if (!matches.unmatched().isEmpty()) {
            notes.warn(origin + ": skipped " + Counts.of(matches.unmatched().size(), "protein")
                    + " that the network lacks: " + Cells.quoteSome(matches.unmatched(), MAX_SHOWN));
        }
        return proteins;
    }

    private List<String> matched(String origin, Matches matches) {
        if (matches.proteinsFound() == 0) {
            throw new RefusedException(origin + ": the network has none of its proteins; " + matches.failure());
        }
        matches.doubts().forEach(doubt -> notes.warn(origin + ": " + doubt));
        return IntStream.range(0, matches.mentions.names().size())
                .flatMap(number -> IntStream.of(matches.of(number)))
                .mapToObj(labels.names()::of)
                .toList();
    }

    /** Pairs to score, as protein numbers in the order of the file. A benchmark's negatives are among them. */
    public PairList pairs(Path path) {
        return pairs(path, Workers.allCores());
    }

    /** The same, on these threads. */
    public PairList pairs(Path path, Workers workers) {
        return KnownPairs.read(path, labels, file -> pairs(file.pairs(filter, workers), true));
    }

    /** The interactions of another screen. */
    public PairList edges(Path path) {
        return KnownPairs.read(path, labels, file -> pairs(file.edges(filter), false));
    }

    /** The scope without what a file lists: pairs, or else proteins. */
    public Scope exclude(Path path, Scope scope) {
        return KnownPairs.read(
                path,
                labels,
                file -> file.plainTable()
                        .map(table -> new ProteinList(table, labels))
                        .filter(list -> !list.columns.listsPairs())
                        .map(list -> scope.withoutProteins(excluded(list)))
                        .orElseGet(() -> scope.withoutPairs(pairs(file.pairs(filter), false))));
    }

    private List<String> excluded(ProteinList list) {
        String file = list.table.file;
        Matches matches = list.read(row -> true);
        List<String> proteins = matched(file, matches);
        List<String> parts =
                new ArrayList<>(List.of("leaving out every pair of " + Counts.of(matches.proteinsFound(), "protein")));
        parts.addAll(matches.remarks());
        if (!matches.unmatched().isEmpty()) {
            parts.add(matches.gaps().getFirst());
        }
        notes.accept(file + ": " + String.join("; ", parts));
        if (matches.overlap() < KnownPairs.POOR_OVERLAP) {
            notes.warn(file + ": " + matches.gaps().getFirst() + "; " + matches.advice());
        }
        return proteins;
    }

    private PairList pairs(PairRows rows, boolean expectsEveryRow) {
        KnownPairs known = new KnownPairs(rows, labels);
        PairList pairs = known.list();
        known.report(Counts.of(pairs.size(), "pair"), expectsEveryRow, notes);
        return pairs;
    }
}
