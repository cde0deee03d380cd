package trihop.io.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Counts;
import trihop.io.table.Row;

/** The rows of a file that name two proteins, whatever its format. Each distinct name gets a number, counted from 0. */
public abstract class PairRows implements AutoCloseable {
    static final int MISSING = -1;
    static final int NO_COLUMN = -1;
    private static final Set<String> SCORE_LABELS = Set.of("score", "weight", "confidence", "combinedscore");

    /** By number. A name seen only beside a missing cell is in no row that {@link #next} serves. */
    public final List<String> names = new ArrayList<>();
    /** The numbers of proteins that the file declares apart from its edges. */
    public final IntArrayList declared = new IntArrayList();

    public final String file;

    /** The numbers in the latest row. */
    public int source;

    public int target;

    final RowSieve sieve = new RowSieve(this);
    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
    private long incomplete;

    PairRows(String file) {
        this.file = file;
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

    /** Moves to the next row that passes the filter and has both proteins. */
    public final boolean next() {
        while (advance()) {
            if (sieve.passes()) {
                readEnds();
                if (source != MISSING && target != MISSING) {
                    return true;
                }
                incomplete++;
            }
        }
        return false;
    }

    /** Moves to the next row of data. */
    abstract boolean advance();

    /** Sets {@link #source} and {@link #target}, either of which may be {@link #MISSING}. */
    abstract void readEnds();

    /** Why the latest row is no physical interaction of two proteins; null if it is one. */
    @Nullable
    Omission omission() {
        return null;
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

    /** The column that tells how sure a row is, or {@link #NO_COLUMN}. */
    int scoreColumn(@Nullable String weight) {
        int[] numeric = numericColumns();
        return weight != null && !SCORE_LABELS.contains(ColumnLabels.plain(weight))
                ? labels().choose(weight)
                : IntStream.of(numeric)
                        .filter(column ->
                                (numeric.length == 1 && !labels().name(column).mayBeBestWhenLow())
                                        || SCORE_LABELS.contains(ColumnLabels.plain(labels().of(column))))
                        .findFirst()
                        .orElse(NO_COLUMN);
    }

    /** The column that a user's choice of weights means. {@code score} is the format's own. */
    public final int weightColumn(String choice) {
        int own = choice.equalsIgnoreCase("score") && labels().find(choice).isEmpty() ? scoreColumn(null) : NO_COLUMN;
        return own == NO_COLUMN ? labels().choose(choice) : own;
    }

    /** Whether {@link TableOptions#id} means anything here. */
    public boolean hasKindsOfName() {
        return false;
    }

    public abstract ColumnLabels labels();

    public abstract boolean holdsProteins(int column);

    /** The columns of numbers, other than the proteins and an index. */
    public abstract int[] numericColumns();

    /**
     * Gives a column's value in the latest row, or NaN if that is missing.
     *
     * @param noun what such a number is called in messages
     */
    public abstract DoubleSupplier numbers(int column, String noun);

    /** The latest row's line, or its number in a binary file. */
    abstract long line();

    RefusedException errorAt(long line, String problem) {
        return new RefusedException(file + ", line " + line + ": " + problem);
    }

    public final RefusedException errorInRow(String problem) {
        return errorAt(line(), problem);
    }

    public final RefusedException error(String problem) {
        return new RefusedException(file + ": " + problem);
    }

    /** The number of a name, which is checked when it is first seen. */
    final int number(String name) {
        int number = numbers.getOrDefault(name, MISSING);
        if (number == MISSING && !Cells.isMissing(name)) {
            Cells.flawOfName(name).ifPresent(flaw -> {
                throw errorInRow(flaw);
            });
            number = names.size();
            numbers.put(name, number);
            names.add(name);
        }
        return number;
    }

    /** A cell's number, or NaN if it is missing. */
    final double parse(String cell, String noun) {
        if (Cells.isWord(cell)) {
            throw errorInRow("the " + noun + " " + Cells.quote(cell) + " is not a number");
        }
        return Cells.number(cell);
    }

    /** How the file was read and what was passed over, as phrases for the user. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        sieve.summary().ifPresent(remarks::add);
        if (incomplete > 0) {
            remarks.add("skipped " + Counts.of(incomplete, "row") + " with a missing protein");
        }
        return remarks;
    }

    /** The first row, if it was read as data though it may be a header. */
    public Optional<Row> doubtfulFirstRow() {
        return Optional.empty();
    }

    @Override
    public abstract void close();

    /** What a look-up makes of each name, by its number. Each is looked up once, in the order of the numbers. */
    public final <T> IntFunction<T> byNumber(Function<String, T> lookUp) {
        List<T> found = new ArrayList<>();
        return number -> {
            while (found.size() < names.size()) {
                found.add(lookUp.apply(names.get(found.size())));
            }
            return found.get(number);
        };
    }
}
