package trihop.io.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/**
 * Chooses the columns of a plain table, for every reader: by a header's words, else by agreement with the network's
 * names. Where neither tells, it refuses and lists the columns.
 */
public final class ColumnChooser {
    private static final int MAX_UNLABELLED_WIDTH = 6;

    /** Fewer rows may count up by chance. */
    private static final int ROWS_OF_AN_INDEX = 5;

    /** A sorted list may start with this many edges of a protein that is called 0 or 1. */
    private static final int ROWS_OF_A_HUB = 1000;

    private final InputTable table;
    private final ColumnLabels labels;
    private final Sample sample;
    private final @Nullable Function<String, int[]> proteins;
    private @Nullable Agreement agreement;

    /** @param proteins the network's proteins that a cell names; null if the table is itself the network */
    public ColumnChooser(InputTable table, @Nullable Function<String, int[]> proteins) {
        this.table = table;
        this.proteins = proteins == null ? null : cell -> proteins.apply(Cells.unguard(cell));
        labels = table.labels;
        sample = table.sample;
    }

    /** The columns that are headed so, those that say just that first. */
    public List<Integer> all(Role role) {
        List<Integer> columns = new ArrayList<>();
        for (int fit = 2; fit > 0; fit--) {
            for (int column = 0; column < labels.count(); column++) {
                if (role.fit(labels.name(column).words) == fit) {
                    columns.add(column);
                }
            }
        }
        return columns;
    }

    /** The first column that is headed just so, or else the only one that has such a word. */
    public OptionalInt headed(Role role) {
        return firstOf(role, all(role));
    }

    private OptionalInt firstOf(Role role, List<Integer> columns) {
        return columns.size() == 1 || (!columns.isEmpty() && role.fit(labels.name(columns.getFirst()).words) == 2)
                ? OptionalInt.of(columns.getFirst())
                : OptionalInt.empty();
    }

    /** The column of numbers that is headed so, or else the only one that is free. */
    public OptionalInt numbers(Role role, IntPredicate isTaken) {
        List<Integer> headed = all(role);
        headed.removeIf(
                column -> isTaken.test(column) || (sample.isText(column) && role.fit(labels.name(column).words) < 2));
        List<Integer> free = numeric(isTaken);
        return !headed.isEmpty() || free.size() != 1 ? firstOf(role, headed) : OptionalInt.of(free.getFirst());
    }

    /** The columns of numbers, other than an index. */
    public List<Integer> numeric(IntPredicate isTaken) {
        return columns(column -> !isTaken.test(column)
                && sample.isNumeric(column)
                && !isIndex(column)
                && !labels.name(column).isBareLabel());
    }

    /** The columns whose first cells are all of one kind, or missing. */
    public List<Integer> holding(Predicate<String> kind) {
        return columns(column ->
                sample.count(column, kind) > 0 && sample.count(column, kind.or(Cells::isMissing)) == sample.size());
    }

    /** The column that is headed so, or else the only one that holds such cells. */
    public OptionalInt headedOrHolding(Role role, Predicate<String> kind) {
        List<Integer> holding = columns(column -> 2 * sample.count(column, kind) > sample.size());
        return headed(role).isPresent() || holding.size() != 1 ? headed(role) : OptionalInt.of(holding.getFirst());
    }

    /** The two columns of proteins, the first end first. */
    public int[] pair(List<String> chosen) {
        if (!chosen.isEmpty()) {
            return labels.chooseTwo(chosen);
        }
        List<int[]> labelled = labelledPairs(ColumnName::namesProteins);
        if (proteins != null && labels.width > 2) {
            Optional<int[]> agreeing = agreeingPair(labelled);
            if (agreeing.isPresent()) {
                return agreeing.get();
            }
        }
        int[] ends = labelled.isEmpty() ? typedPair().orElseGet(this::firstTwo) : labelled.getFirst();
        boolean paired = labels.name(ends[0]).isFirstEndOf(labels.name(ends[1]));
        for (int end : ends) {
            boolean headedOtherwise = !paired
                    && (labels.name(end).namesAttribute() || labels.name(end).has(Role.TYPE));
            if (headedOtherwise || (sample.hasFractions(end) && !sample.isText(end))) {
                throw unclearPair();
            }
        }
        return ends;
    }

    /** Whether two columns are headed as a pair, and hold words. */
    public boolean hasPairOfNames() {
        return labelledPairs(ColumnName::namesProteins).stream()
                .anyMatch(pair -> sample.isText(pair[0]) && sample.isText(pair[1]));
    }

    /** A column for the species of each end, if there are two such. */
    public Optional<int[]> speciesOfPair() {
        return labelledPairs(name -> name.has(Role.SPECIES)).stream().findFirst();
    }

    /** Those that differ in one word, as {@code gene_a} and {@code gene_b}; else a bait and a prey, however they are called. */
    private List<int[]> labelledPairs(Predicate<ColumnName> kind) {
        List<Integer> named = columns(column -> kind.test(labels.name(column)));
        List<int[]> pairs = new ArrayList<>();
        for (int a : named) {
            for (int b : named) {
                // A source after a target is a provenance.
                if (labels.name(a).isFirstEndOf(labels.name(b)) && (a < b || !isProvenance(a, b))) {
                    pairs.add(new int[] {a, b});
                }
            }
        }
        if (pairs.size() > 1) {
            pairs.sort(Comparator.comparingInt(pair -> Math.min(pair[0], pair[1])));
        }
        List<Integer> baits = named.stream()
                .filter(column -> labels.name(column).words.contains("bait"))
                .toList();
        List<Integer> preys = named.stream()
                .filter(column -> labels.name(column).words.contains("prey"))
                .toList();
        if (pairs.isEmpty() && baits.size() == 1 && preys.size() == 1 && !baits.equals(preys)) {
            pairs.add(new int[] {baits.getFirst(), preys.getFirst()});
        }
        return pairs;
    }

    private boolean isProvenance(int source, int target) {
        return labels.name(source).words.equals(List.of("source"))
                && !columns(other -> other < source
                                && other != target
                                && sample.count(other, Cells::isWord) > 0
                                && !labels.name(other).namesAttribute())
                        .isEmpty();
    }

    private Optional<int[]> agreeingPair(List<int[]> labelled) {
        Agreement counts = agreement();
        Optional<int[]> best =
                labelled.stream().max(Comparator.comparingLong(pair -> counts.of(pair[0]) + counts.of(pair[1])));
        if (best.isPresent() && counts.of(best.get()[0]) + counts.of(best.get()[1]) > 0) {
            return best;
        }
        List<Integer> columns = proteins();
        int start = isIndex(0) ? 1 : 0;
        // Weights and folds may be spelled as numeric names are, but they follow the pair.
        if (columns.containsAll(List.of(start, start + 1))
                && (labels.isEmpty() || labels.name(start).namesProteins())
                && 2 * Math.min(counts.of(start), counts.of(start + 1)) >= counts.of(columns.getFirst())) {
            return Optional.of(new int[] {start, start + 1});
        }
        return columns.size() < 2
                ? Optional.empty()
                : Optional.of(columns.stream()
                        .limit(2)
                        .mapToInt(column -> column)
                        .sorted()
                        .toArray());
    }

    /** The only two columns that a binary table declares to be text, or else integers. */
    private Optional<int[]> typedPair() {
        List<Integer> text = declared(ColumnType.TEXT);
        List<Integer> integers = declared(ColumnType.INTEGER);
        boolean integersFirst = integers.size() > 1 && (text.isEmpty() || integers.get(1) < text.getFirst());
        List<Integer> ends = integersFirst ? integers : text;
        return ends.size() == 2 && (text.isEmpty() || !integersFirst)
                ? Optional.of(new int[] {ends.getFirst(), ends.getLast()})
                : Optional.empty();
    }

    private List<Integer> declared(ColumnType type) {
        return columns(column -> table.type(column) == type
                && !isIndex(column)
                && !labels.name(column).namesAttribute());
    }

    /** After any index, and only if what follows them is plainly no protein. */
    private int[] firstTwo() {
        int start = labels.width > 2 && isIndex(0) ? 1 : 0;
        if (labels.width <= 2 || sample.size() == 0 || proteins != null) {
            return new int[] {start, start + 1};
        }
        int third = start + 2;
        boolean named =
                labels.name(start).namesProteins() && labels.name(start + 1).namesProteins();
        boolean annotated = sample.repeats(third)
                && sample.distinct(third).size() < sample.distinct(third - 1).size();
        boolean clear = labels.width == third
                || named
                || annotated
                || sample.isNumeric(third)
                || labels.name(third).namesAttribute();
        boolean mayBeIndexed = start == 0
                && sample.size() >= 2 * ROWS_OF_AN_INDEX
                && sample.countsRows(0)
                && !sample.repeats(third)
                && !sample.hasFractions(third);
        if (!clear || mayBeIndexed || mayBeOneProtein(start) || (!named && mayBeValues(start))) {
            throw unclearPair();
        }
        return new int[] {start, start + 1};
    }

    /** Whether one of the first two columns may be a type, a sign, a label or a matrix's cells. */
    private boolean mayBeValues(int start) {
        boolean thirdMayBeName = !sample.repeats(start + 2) && !sample.hasFractions(start + 2);
        return sample.count(start + 1, "pp"::equals) > 0
                || holdsFlags(start + 1)
                || (thirdMayBeName && holdsFlags(start));
    }

    private boolean holdsFlags(int column) {
        // A short list may well number its proteins from 0.
        boolean mayBeToy = labels.width == 3 && !sample.isText(0) && sample.size() < 2 * ROWS_OF_AN_INDEX;
        return !mayBeToy
                && sample.size() > 2
                && sample.hasFlags(column)
                && table.sample(ROWS_OF_A_HUB).hasFlags(column);
    }

    /** Whether the first two columns may be identifiers of one protein or one record, with the partner further on. */
    private boolean mayBeOneProtein(int start) {
        if (labels.isEmpty()) {
            boolean alternates = sample.isText(start + 1)
                    && sample.isNumeric(start + 2)
                    && sample.isText(start + 3)
                    && !sample.repeats(start + 3);
            return sample.isNumeric(start) && (alternates || labels.width > MAX_UNLABELLED_WIDTH);
        }
        if (labels.name(start + 1).isIdentifierOf(labels.name(start))) {
            return true;
        }
        List<Integer> later =
                columns(column -> column >= start + 2 && labels.name(column).isBareLabel());
        return later.size() > 1
                || (later.contains(start + 2) && !labels.name(start + 2).words.equals(List.of("source")));
    }

    private RefusedException unclearPair() {
        return refusal(
                "cannot tell which two columns hold the proteins",
                proteins == null
                        ? "If two of them do, name them with --columns A,B"
                        : "Head those two 'source' and 'target'");
    }

    /** The columns that hold the network's proteins, the best first. Of those that name the same proteins, only the best. */
    public List<Integer> proteins() {
        Agreement counts = agreement();
        List<Integer> ranked = counts.ranked();
        long bestNamed = ranked.stream()
                .filter(column -> labels.name(column).namesProteins() || counts.sample.isText(column))
                .mapToLong(counts::of)
                .max()
                .orElse(0);
        List<Integer> chosen = new ArrayList<>();
        for (int column : ranked) {
            long best = counts.of(ranked.getFirst());
            boolean stray = (labels.isEmpty() ? 10 : 2) * counts.of(column) < best;
            // Counts and ranks are spelled as Entrez numbers are.
            boolean mayBeCount =
                    !counts.sample.isText(column) && 4 * bestNamed >= counts.of(column) && !isOtherEnd(column, ranked);
            if ((labels.name(column).namesProteins() || !(stray || mayBeCount))
                    && chosen.stream().noneMatch(better -> counts.nameTheSame(better, column))) {
                chosen.add(column);
            }
        }
        return chosen;
    }

    /** As {@code hit} is beside {@code bait}, when both hold numbers. */
    private boolean isOtherEnd(int column, List<Integer> agreeing) {
        return labels.width == 2
                && agreeing.contains(1 - column)
                && labels.name(1 - column).namesAnEnd()
                && sample.isNumeric(1 - column);
    }

    /** The columns in which a list has its proteins: one, or every one if names run along the lines. */
    public IntPredicate list() {
        List<Integer> columns = proteins();
        if (!labels.isEmpty() && columns.size() > 1) {
            throw refusal("several columns hold the network's proteins", "Keep only the one that you mean");
        }
        if (columns.size() == 1 && (sample.size() > 1 || !labels.isEmpty())) {
            return column -> column == columns.getFirst();
        }
        boolean hasText = columns.stream().anyMatch(sample::isText);
        return column -> columns.contains(column)
                || !(isIndex(column) || labels.name(column).namesAttribute() || (hasText && sample.isNumeric(column)));
    }

    /** Whether the table lists pairs, where it might as well list single proteins. */
    public boolean listsPairs() {
        if (!labelledPairs(ColumnName::namesProteins).isEmpty()) {
            return true;
        }
        List<Integer> columns = proteins();
        if (!labels.isEmpty()) {
            if (columns.size() > 2) {
                throw unclearPair();
            }
            return columns.size() == 2
                    || columns(column -> labels.name(column).namesAnEnd()).size() > 1;
        }
        Row first = sample.size() == 0 ? Row.of(0, List.of()) : sample.rows().getFirst();
        boolean words = columns.stream().allMatch(sample::isText);
        if (columns.size() > 2 && (words || sample.isRagged() || labels.width > 4)) {
            return false;
        }
        boolean mayBeIndexed = labels.width == 2
                && sample.size() >= ROWS_OF_AN_INDEX
                && sample.countsRows(0)
                && !sample.countsRows(1)
                && sample.count(0, this::isProtein) == sample.size()
                && sample.isNumeric(1);
        if (mayBeIndexed
                || (sample.size() == 1
                        && columns.size() >= 2
                        && first.width() > 2
                        && (!words || first.cells().stream().allMatch(Cells::isWord)))) {
            throw refusal(
                    "this may list pairs or single proteins",
                    "Add a header: 'source' and 'target' for pairs, or 'protein' for a list");
        }
        List<Integer> others =
                columns(column -> sample.isText(column) && agreement().of(column) == 0);
        return columns.size() >= 2
                || (2 * sample.count(1, cell -> !cell.isEmpty()) > sample.size()
                        && columns.size() + others.size() >= 2);
    }

    /** The column that names each row: the one with the most of the network's names, if there is any. */
    public int names(IntPredicate isDropped) {
        if (proteins != null) {
            // Measurements may be spelled as numeric names are.
            Optional<Integer> agreeing = agreement().ranked().stream()
                    .filter(column -> !isDropped.test(column)
                            && (column == 0
                                    || sample.isText(column)
                                    || labels.name(column).namesProteins()))
                    .findFirst();
            if (agreeing.isPresent()) {
                return agreeing.get();
            }
            if (columns(column -> Cells.isWord(labels.of(column)) && isProtein(labels.of(column)))
                            .size()
                    > 1) {
                throw table.error("the network's proteins head its columns; transpose it, so that each has a row");
            }
        }
        return ownNames(isDropped);
    }

    private int ownNames(IntPredicate isDropped) {
        List<Integer> candidates = columns(column -> !isDropped.test(column) && !isIndex(column));
        List<Integer> text = candidates.stream()
                .filter(column -> sample.isText(column) || table.type(column) == ColumnType.TEXT)
                .toList();
        List<Integer> named = candidates.stream()
                .filter(column -> labels.name(column).namesProteins() && !sample.hasFractions(column))
                .toList();
        if (!candidates.isEmpty()) {
            int first = candidates.getFirst();
            boolean wholeNumbers = sample.isNumeric(first)
                    && !sample.hasFractions(first)
                    && !labels.name(first).namesAttribute();
            if (wholeNumbers
                    && (named.contains(first)
                            || (named.isEmpty() && (text.isEmpty() || table.hasHeaderLine() || labels.isEmpty())))) {
                return first;
            }
        }
        return Stream.of(
                        text.stream()
                                .limit(1)
                                .filter(column -> named.contains(column)
                                        || !(sample.repeats(column)
                                                || labels.name(column).namesAttribute())),
                        named.stream().filter(text::contains),
                        named.stream(),
                        text.stream(),
                        IntStream.range(0, labels.width).filter(this::isIndex).boxed())
                .flatMap(columns -> columns)
                .findFirst()
                .orElseThrow(() -> refusal("no column holds the proteins' names", "Head one 'protein'"));
    }

    /** The columns of measurements: those whose label matches a pattern, or else the numbers that are no facts about a row. */
    public List<Integer> conditions(IntPredicate isTaken, @Nullable Pattern pattern) {
        if (pattern != null) {
            BoundedSearch search = new BoundedSearch(
                    pattern, () -> table.error("--conditions takes too long to match; use a simpler pattern"));
            List<Integer> matching = columns(column -> !isTaken.test(column) && search.findsIn(labels.of(column)));
            if (matching.size() < 2) {
                throw refusal(
                        "--conditions matches " + Counts.of(matching.size(), "column")
                                + ", and a correlation needs two",
                        "");
            }
            return matching;
        }
        List<Integer> numeric = measurements(isTaken);
        Collection<List<Integer>> kinds = Quantities.kinds(labels, numeric);
        if (kinds.size() > 1) {
            throw table.error("it has several kinds of measurement; choose one with --conditions"
                    + Quantities.patterns(labels, kinds));
        }
        return kinds.isEmpty() ? numeric : kinds.iterator().next();
    }

    /** The columns of numbers that are no facts about a row, of whatever kind. */
    public List<Integer> measurements(IntPredicate isTaken) {
        // One number makes a column a measurement, so that a word in it is an error and not a reason to drop it.
        return Quantities.measurements(
                labels,
                columns(column -> !isTaken.test(column)
                        && !isIndex(column)
                        && table.type(column) != ColumnType.TEXT
                        && (!sample.isText(column) || sample.count(column, Cells::isNumber) > 0)));
    }

    /** The column of labels for those names: one headed as symbols, or else the first other one of text. */
    public int labelsFor(int names) {
        return columns(column -> column != names
                        && !isIndex(column)
                        && !labels.name(column).namesAttribute())
                .stream()
                .max(Comparator.<Integer, Boolean>comparing(
                                column -> labels.name(column).likenessToLabel() == ColumnName.SAYS_LABEL)
                        .thenComparing(this::looksLikeSymbols)
                        .thenComparingInt(column -> labels.name(column).likenessToLabel())
                        .thenComparing(sample::isText)
                        .thenComparingInt(column -> labels.name(column).likenessToLabel() > 0
                                ? -labels.name(column).words.size()
                                : 0))
                .orElseThrow(() -> refusal("expected a column of names and one of labels", "Head the labels 'symbol'"));
    }

    /** A description has spaces, a category repeats, and an identifier has many digits. */
    private boolean looksLikeSymbols(int column) {
        return !sample.repeats(column)
                && sample.count(column, cell -> cell.matches(".*( |\\d{5}).*"))
                        < sample.count(column, cell -> Cells.isWord(cell) && !cell.matches(".*( |\\d{5}).*"));
    }

    /** The columns of a complex's members: the best of those that are headed so, or else those with the network's names. */
    public List<Integer> members() {
        List<Integer> headed = all(Role.MEMBERS);
        headed.removeIf(column -> labels.name(column).namesAttribute());
        List<Integer> columns = headed.isEmpty()
                ? proteins()
                : agreement().ranked().stream()
                        .filter(headed::contains)
                        .limit(1)
                        .toList();
        if (columns.size() > 1 && !sample.isRagged()) {
            // A few complexes are named after their members.
            double best = agreement().purity(columns.getFirst());
            columns = columns.stream()
                    .filter(column -> 2 * agreement().purity(column) >= best)
                    .toList();
        }
        if (labels.isEmpty() && labels.width == 2 && columns.size() == 2 && !sample.isRagged()) {
            // Numbered clusters beside numeric names.
            Sample all = agreement().sample;
            List<Integer> rest = columns.stream()
                    .filter(column ->
                            !all.numbersGroups(column) || all.distinct(column).size() == all.size())
                    .toList();
            return rest.size() == 1 && 2 * all.distinct(rest.getFirst()).size() > all.size() ? rest : columns;
        }
        return labels.isEmpty() || columns.isEmpty() ? columns : withSiblings(columns);
    }

    /** Members may fill further columns, headed as {@code subunit 2} is after {@code subunit 1}, or not at all. */
    private List<Integer> withSiblings(List<Integer> columns) {
        int first = Collections.min(columns);
        return agreement().ranked().stream()
                .filter(column -> columns.contains(column)
                        || (column > first && labels.of(column).isEmpty())
                        || labels.name(column).stem().equals(labels.name(first).stem()))
                .toList();
    }

    /** The column that names the complex of each row's one member. */
    public int complexOf(List<Integer> members) {
        List<Integer> headed = all(Role.COMPLEX);
        headed.removeAll(members);
        if (!headed.isEmpty()) {
            return headed.getFirst();
        }
        Sample all = agreement().sample;
        List<Integer> repeating = columns(column -> !members.contains(column)
                && !labels.name(column).namesAttribute()
                && all.distinct(column).size() > 1
                && 3 * all.distinct(column).size() <= 2 * all.size() + 2);
        if (repeating.size() != 1) {
            throw refusal(
                    "no row names two of the network's proteins",
                    "Give each complex on one line, or head the column of complexes 'complex'");
        }
        return repeating.getFirst();
    }

    /** Whether a column only numbers the rows, as pandas and R write one. */
    private boolean isIndex(int column) {
        ColumnName name = labels.name(column);
        if (name.has(Role.INDEX) && !sample.isText(column)) {
            return true;
        }
        // Rising numbers under a word such as 'gene' are identifiers.
        boolean underProteinWord = name.namesProteins() && !name.words.equals(List.of("id"));
        if (column > 0 || labels.width < 2 || underProteinWord || !sample.startsWithRowNumbers()) {
            return false;
        }
        return proteins == null ? isIndexOfOwnNames(name) : isIndexBesideKnownNames(name);
    }

    /** Numbers that only measurements follow are the names of the rows. */
    private boolean isIndexOfOwnNames(ColumnName name) {
        if (labels.isEmpty()) {
            return sample.isText(1) && (sample.countsRows(0) || !sample.isNumeric(2));
        }
        if (name.words.isEmpty()) {
            boolean namesFollow = sample.isText(1)
                    || labels.name(1).namesProteins()
                    || (labels.width <= 3 && !sample.hasFractions(1));
            return namesFollow || sample.countsRows(0);
        }
        return sample.isText(1) && (!name.namesProteins() || (sample.countsRows(0) && !sample.isNumeric(2)));
    }

    /** A network may number its proteins, and a table list them in that order. */
    private boolean isIndexBesideKnownNames(ColumnName name) {
        boolean allKnown = sample.count(0, this::isProtein) == sample.size();
        if (allKnown
                && sample.size() > 2
                && columns(other -> other > 0
                                && !labels.name(other).namesAttribute()
                                && sample.count(other, this::isProtein) > 0)
                        .isEmpty()) {
            return false;
        }
        if (!labels.isEmpty()) {
            return name.words.isEmpty() || sample.countsRows(0);
        }
        boolean pairFollows =
                sample.size() >= ROWS_OF_AN_INDEX && labels.width > 2 && !sample.repeats(2) && !sample.hasFractions(2);
        return sample.countsRows(0) && (sample.isText(1) || !allKnown || pairFollows);
    }

    private boolean isProtein(String cell) {
        return proteins != null && proteins.apply(cell).length > 0;
    }

    /** Words such as 'alias' and 'essential' head names as well as facts about them. */
    private boolean mayHoldProteins(int column) {
        ColumnName name = labels.name(column);
        boolean mayHeadNames = name.has(Role.ALIAS)
                ? column == 0
                : (name.has(Role.ESSENTIAL) || name.has(Role.INDEX)) && sample.isText(column);
        return !isIndex(column) && (mayHeadNames || !name.namesAttribute());
    }

    private Agreement agreement() {
        if (agreement == null) {
            agreement = new Agreement(table, Objects.requireNonNull(proteins), this::mayHoldProteins);
        }
        return agreement;
    }

    private List<Integer> columns(IntPredicate test) {
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < labels.width; column++) {
            if (test.test(column)) {
                columns.add(column);
            }
        }
        return columns;
    }

    /** The problem, the columns with an example of each, and the advice. */
    public RefusedException refusal(String problem, String advice) {
        if (labels.width == 0) {
            return table.error("there are no rows in it");
        }
        String message =
                problem + ". The columns are " + labels.listing(sample) + (advice.isEmpty() ? "" : ". " + advice);
        return sample.size() == 0
                ? table.error(message)
                : table.error(sample.rows().getFirst(), message);
    }
}
