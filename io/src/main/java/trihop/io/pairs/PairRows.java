package trihop.io.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.agrona.collections.Object2IntHashMap;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.io.names.Mentions;
import trihop.io.names.Resolver;
import trihop.io.table.Cells;
import trihop.io.table.ColumnChooser;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.InputTable;
import trihop.io.table.Role;
import trihop.io.table.RowConditions;

/** The rows of a file that name two proteins, whatever its format. Each distinct protein gets a number, counted from 0. */
public abstract class PairRows {
    /** A good length for the array of {@link #nextMany}. */
    public static final int MANY_ENDS = 1 << 10;

    static final int MISSING = -1;
    static final int NO_COLUMN = -1;

    public final InputTable table;
    public final ColumnChooser columns;

    /** The numbers of proteins that the file declares apart from its edges. */
    public final IntArrayList declared = new IntArrayList();

    /** The numbers in the latest row. */
    public int source;

    public int target;

    final RowSieve sieve = new RowSieve(this);

    /** By number. A name seen only beside a missing cell is in no row that {@link #next} serves. */
    final List<String> names = new ArrayList<>();

    private final Object2IntHashMap<String> numbers = new Object2IntHashMap<>(MISSING);
    private final HeldRows held = new HeldRows();
    private @Nullable Mentions chosen;
    private final BitSet unnamed = new BitSet();
    private int checkedForNames;
    private boolean onRow;
    private long incomplete;

    /** @param network the proteins to expect; null if the file is itself the network */
    PairRows(InputTable table, @Nullable Resolver network) {
        this.table = table;
        columns = new ColumnChooser(table, network == null ? null : network::find);
    }

    /**
     * Call it before the first row.
     *
     * @param weight the column of weights, which is a plain list's score
     * @return the options that this file has no use for
     */
    public List<String> filter(RowFilter filter, @Nullable String weight) {
        return sieve.set(filter, weight);
    }

    /** The proteins so far, under each kind of name on offer, the usual one first. */
    public List<Mentions> mentions() {
        return List.of(Mentions.of(names));
    }

    /** Under every kind of name that the file has, whichever the user chose. */
    public List<Mentions> allMentions() {
        return mentions();
    }

    /** Whether the choice of names or of species depends on every row. */
    public final boolean needsAllRows() {
        return mentions().size() > 1 || hasSpecies();
    }

    /** Whether the names may mean genes of several species, which the file states. */
    public boolean hasSpecies() {
        return false;
    }

    /** Whether a protein may have a number but no name of some kind, so that its rows need {@link #nameBy}. */
    public boolean mayLackNames() {
        return hasSpecies();
    }

    /** Reads the remaining rows into memory, so that {@link #mentions} is complete. They will still be served. */
    public final void readAhead() {
        if (!held.isServing()) {
            boolean resumes = onRow;
            for (boolean more = resumes || next(); more; more = next()) {
                held.add(source, target, currentLine());
            }
            held.serve();
            onRow = resumes && next();
        }
    }

    /** From now on, skips the rows that lack a name of this kind. */
    public final void nameBy(Mentions kind) {
        chosen = kind;
        unnamed.clear();
        checkedForNames = 0;
    }

    /** Moves to the next row that passes the filter and has both proteins. */
    public final boolean next() {
        while (held.isServing() ? nextHeld() : nextInFile()) {
            if (isNamed(source) && isNamed(target)) {
                onRow = true;
                return true;
            }
            incomplete++;
        }
        onRow = false;
        return false;
    }

    /**
     * Moves over many rows at once, for a caller that needs only their proteins, and writes the two numbers of each.
     *
     * @return how many rows; after 0, {@link #next} may still find more
     */
    public final int nextMany(int[] ends) {
        int count = held.isServing() || chosen != null ? 0 : advanceMany(ends);
        onRow &= count == 0;
        return count;
    }

    private boolean isNamed(int number) {
        if (chosen == null || number == MISSING) {
            return number != MISSING;
        }
        // A look at the name in every row would miss the cache.
        for (; checkedForNames <= number; checkedForNames++) {
            unnamed.set(checkedForNames, chosen.names().get(checkedForNames).isEmpty());
        }
        return !unnamed.get(number);
    }

    private boolean nextInFile() {
        while (advance()) {
            if (sieve.passes()) {
                readEnds();
                return true;
            }
        }
        return false;
    }

    private boolean nextHeld() {
        boolean more = held.next();
        source = more ? held.end(0) : MISSING;
        target = more ? held.end(1) : MISSING;
        return more;
    }

    /** Moves to the next row of data. */
    abstract boolean advance();

    /** {@link #nextMany}, for a format that is quicker so. The rows must pass the filter, and have both proteins. */
    int advanceMany(int[] ends) {
        return 0;
    }

    /** Sets {@link #source} and {@link #target}, either of which may be {@link #MISSING}. */
    abstract void readEnds();

    /** The latest row's line, or its number in a binary file. */
    abstract long currentLine();

    /** Gives a column's value in the row that was last read from the file, or NaN if that is missing. */
    abstract DoubleSupplier cells(int column, String noun);

    /** Why the latest row is no physical interaction of two proteins; null if it is one. */
    @Nullable
    Omission omission() {
        return null;
    }

    /** Whether the latest row meets the user's conditions. */
    boolean meets(RowConditions conditions) {
        return true;
    }

    /** The values that a cell has besides its whole text. */
    List<String> items(String cell) {
        return RowConditions.splitAtBars(cell);
    }

    /** The taxa of the latest row's first (0) or second (1) protein; null if the format has none. */
    @Nullable
    IntFunction<List<String>> taxa() {
        return null;
    }

    /** The least score on this format's scale, given the user's; NaN for none. */
    double minScore(RowFilter filter) {
        return filter.minScore().orElse(Double.NaN);
    }

    /** The column that tells how sure a row is, higher being surer. */
    public OptionalInt scoreColumn() {
        OptionalInt column = columns.numbers(Role.SCORE, this::holdsProteins);
        ColumnName name = table.labels.name(column.orElse(0));
        return name.mayBeBestWhenLow() || name.has(Role.FOLD) ? OptionalInt.empty() : column;
    }

    /** The column by which rows are filtered, given the user's choice of weights. */
    OptionalInt filteredColumn(@Nullable String weight) {
        return weight == null ? scoreColumn() : OptionalInt.of(weightColumn(weight));
    }

    /** The column that a user's choice of weights means. {@code score} is the format's own. */
    public final int weightColumn(String choice) {
        OptionalInt own =
                choice.equalsIgnoreCase("score") && table.labels.find(choice).isEmpty()
                        ? scoreColumn()
                        : OptionalInt.empty();
        return own.orElseGet(() -> table.labels.choose(choice));
    }

    /** Whether {@link TableOptions#id} means anything here. */
    public boolean hasKindsOfName() {
        return false;
    }

    public abstract boolean holdsProteins(int column);

    /**
     * Gives a column's value in the latest row, or NaN if that is missing. Ask before the first row.
     *
     * @param noun what such a number is called in messages
     */
    public final DoubleSupplier numbers(int column, String noun) {
        return held.column(cells(column, noun));
    }

    public final RefusedException errorInRow(String problem) {
        return table.error(held.isServing() ? held.line() : currentLine(), problem);
    }

    /** The number of a name, which is checked when it is first seen. */
    final int number(String name) {
        int number = numbers.getValue(name);
        if (number == MISSING && !Cells.isMissing(name)) {
            number = names.size();
            numbers.put(checked(name), number);
            names.add(name);
        }
        return number;
    }

    final String checked(String name) {
        Cells.flawOfName(name).ifPresent(flaw -> {
            throw errorInRow(flaw);
        });
        return name;
    }

    /** How the file is laid out, as a phrase for the user; empty if there is nothing to say. */
    abstract String layout(String kindOfName);

    /** How the file was read and what was passed over, as phrases for the user. */
    public List<String> remarks() {
        List<String> remarks = table.remarks();
        remarks.add(
                layout(Objects.requireNonNullElse(chosen, mentions().getFirst()).kind()));
        remarks.removeIf(String::isEmpty);
        sieve.summary().ifPresent(remarks::add);
        if (incomplete > 0) {
            remarks.add("skipped " + Counts.of(incomplete, "row") + " with a missing protein");
        }
        return remarks;
    }

    /** After the last row: why the reading may not be what the user meant. */
    public List<String> doubts() {
        return sieve.doubts();
    }

    /** The first row's two names, if it was read as data though it may be a header. */
    public List<String> doubtfulFirstRow() {
        return List.of();
    }

    /** The header's two names for the proteins, if it is a line that might have been data. */
    public List<String> doubtfulHeader() {
        return List.of();
    }

    /** A refusal of a file in which no row is left, with what was passed over. */
    public final RefusedException emptyError(String problem) {
        List<String> parts = remarks();
        parts.addFirst(problem);
        parts.addAll(sieve.doubts());
        sieve.advice().ifPresent(parts::add);
        return table.error(String.join("; ", parts));
    }
}
