package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.agrona.collections.IntArrayList;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.PairList;
import trihop.io.names.Matches;
import trihop.io.names.Resolver;
import trihop.io.pairs.PairFile;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.TableOptions;
import trihop.io.table.Counts;
import trihop.io.table.OptionAdvice;

/** The rows of a second file, with their names matched to a network's proteins. A label of several proteins stands for each. */
public final class KnownPairs {
    /** Under this share of the smaller side, the names are likelier to be of another kind than to be missing. */
    static final double POOR_OVERLAP = 0.5;

    @FunctionalInterface
    public interface Action {
        void accept(int source, int target);
    }

    private final PairRows rows;
    private final Resolver resolver;
    private final List<String> firstNames;

    /** Names are matched as they come, until one depends on the rest of the file. */
    private final List<int[]> matchedSoFar = new ArrayList<>();

    private final IntArrayList onlyProteins = new IntArrayList();
    private @Nullable Matches matches;
    private long withUnknown;
    private long withItself;

    /** Ask the rows for any numbers first. */
    public KnownPairs(PairRows rows, Labels labels) {
        this.rows = rows;
        resolver = labels.resolver();
        firstNames = rows.mentions().getFirst().names();
        if (rows.needsAllRows()) {
            matchAll();
        }
    }

    /** Opens a second file, to which no option of the network's applies. */
    public static <T> T read(Path path, Labels labels, Function<PairFile, T> reader) {
        try (PairFile file = PairFile.open(path, TableOptions.AUTO, labels.resolver())) {
            return reader.apply(file);
        } catch (RefusedException e) {
            throw OptionAdvice.remove(e);
        }
    }

    /** The matches of the whole file, whose remaining rows are then held in memory. */
    public Matches matchAll() {
        if (matches == null) {
            rows.readAhead();
            matches = resolver.match(rows.mentions());
            rows.nameBy(matches.mentions);
        }
        return matches;
    }

    private int[] proteins(int number) {
        while (matches == null && matchedSoFar.size() <= number) {
            String name = firstNames.get(matchedSoFar.size());
            if (resolver.needsOtherCase(name)) {
                matchAll();
            }
            matchedSoFar.add(resolver.findAsWritten(name));
        }
        return matches == null ? matchedSoFar.get(number) : matches.of(number);
    }

    /** Reads to the end, and gives each pair of two different proteins. While the action runs, the rows stand on its row. */
    void forEach(Action action) {
        long found = 0;
        while (rows.next()) {
            found += visit(rows.source, rows.target, action);
        }
        requireAny(found);
    }

    /** The same pairs as a list, which is quicker. */
    PairList list() {
        PairList pairs = new PairList();
        Action add = pairs::add;
        int[] ends = new int[PairRows.MANY_ENDS];
        for (int count; (count = rows.nextMany(ends)) > 0 || rows.next(); ) {
            if (count > 0) {
                visitMany(ends, count, add);
            } else {
                visit(rows.source, rows.target, add);
            }
        }
        requireAny(pairs.size());
        return pairs;
    }

    private void requireAny(long found) {
        if (found == 0) {
            throw rows.emptyError("no row names two of the network's proteins"
                    + (withUnknown == 0 ? "" : ": " + matchAll().failure()));
        }
    }

    private void visitMany(int[] ends, int count, Action action) {
        for (int row = 0; row < count; row++) {
            visit(ends[2 * row], ends[2 * row + 1], action);
        }
    }

    private int visit(int source, int target, Action action) {
        int x = onlyProtein(source);
        int y = onlyProtein(target);
        if (x < 0 || y < 0 || x == y) {
            return visitUnusual(proteins(source), proteins(target), action);
        }
        action.accept(x, y);
        return 1;
    }

    /** Negative if the name stands for none or several. */
    private int onlyProtein(int number) {
        while (onlyProteins.size() <= number) {
            int[] all = proteins(onlyProteins.size());
            onlyProteins.addInt(all.length == 1 ? all[0] : -1);
        }
        return onlyProteins.getInt(number);
    }

    private int visitUnusual(int[] sources, int[] targets, Action action) {
        if (sources.length == 0 || targets.length == 0) {
            withUnknown++;
            return 0;
        }
        int found = 0;
        for (int source : sources) {
            for (int target : targets) {
                if (source != target && (sources.length == 1 || !Arrays.equals(sources, targets))) {
                    action.accept(source, target);
                    found++;
                }
            }
        }
        withItself += found == 0 ? 1 : 0;
        return found;
    }

    /**
     * Tells in one line what the caller made of the file, what was passed over and what failed to match; then any doubts.
     *
     * @param expectsEveryRow whether a row with an unknown protein is a reason to warn
     */
    public void report(String outcome, boolean expectsEveryRow, Notes notes) {
        Matches all = matchAll();
        List<String> parts = rows.remarks();
        parts.addFirst(outcome);
        if (withItself > 0) {
            parts.add("skipped " + Counts.of(withItself, "pair") + " of a protein with itself");
        }
        if (withUnknown > 0) {
            parts.add("skipped " + Counts.of(withUnknown, "pair") + " with an unknown protein");
        }
        parts.addAll(all.remarks());
        parts.addAll(all.gaps());
        notes.accept(rows.table.file + ": " + String.join("; ", parts));
        List<String> doubts = new ArrayList<>(all.doubts());
        rows.doubts().forEach(doubt -> doubts.add(StringUtils.substringBeforeLast(doubt, ";")));
        if (!all.unmatched().isEmpty() && (all.overlap() < POOR_OVERLAP || (expectsEveryRow && withUnknown > 0))) {
            doubts.add(all.gaps().getFirst() + "; " + all.advice());
        }
        doubts.forEach(doubt -> notes.warn(rows.table.file + ": " + doubt));
    }
}
