package trihop.io.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.InputTable;
import trihop.io.table.NumberCells;
import trihop.io.table.OptionAdvice;
import trihop.io.table.Role;
import trihop.io.table.Row;
import trihop.io.table.Sample;

/**
 * A table with a protein for each row and each column, in which a cell other than 0 is an edge. It is square, or has baits
 * on one side and preys on the other. A square one may lack the names of its rows, or all names, which are then numbers from 1.
 */
public final class AdjacencyMatrix implements EdgeSource {
    private static final int MAX_SAMPLED_NAMES = 1 << 16;

    private final InputTable table;
    private final NumberCells numbers;
    private final int firstValue;
    private final boolean isLogical;
    private final boolean namesRows;
    private final boolean mustBeSquare;
    private final List<String> columnNames;
    private final List<String> rowNames = new ArrayList<>();
    private Row row = Row.of(0, List.of());
    private int column;

    /** @param isStated whether the user has said that the table is a matrix */
    public AdjacencyMatrix(InputTable table, boolean isStated) {
        this.table = table;
        numbers = table.numbers("value");
        firstValue = hasRowNames(table) ? 1 : 0;
        isLogical = table.sample.isText(firstValue);
        List<String> labels = labels(table, firstValue);
        List<String> sampled = table.sample(firstValue * MAX_SAMPLED_NAMES).rows().stream()
                .map(each -> each.cell(0))
                .toList();
        // R calls the columns V1, V2 and so on.
        boolean namedByRows = firstValue == 1
                && sampled.size() == labels.size()
                && (table.labels.isEmpty() || isNumbered(labels, "V"));
        Map<String, String> beforeR = new HashMap<>();
        sampled.forEach(name -> beforeR.put(spelledByR(name), name));
        sampled.forEach(name -> beforeR.put(name, name));
        columnNames = namedByRows
                ? sampled
                : table.labels.isEmpty()
                        ? numbered(labels.size())
                        : labels.stream()
                                .map(label -> beforeR.getOrDefault(label, label))
                                .toList();
        namesRows = firstValue == 1 && (namedByRows || !hasIndexOnly(table));
        mustBeSquare = !namesRows || table.labels.isEmpty();
        if (firstValue == 1 && table.labels.isEmpty() && !namedByRows) {
            throw notSquare();
        }
        if (!isStated && mayBeProfiles()) {
            throw OptionAdvice.add(
                    table.error("its columns, such as " + Cells.quote(columnNames.getLast())
                            + ", are numbered as fractions or samples are"),
                    "to rank its rows as profiles, use 'trihop correlate'; if the columns are proteins, add --format matrix");
        }
        column = table.labels.width;
    }

    /**
     * Whether a plain table's first rows are those of a matrix, and not of a list with columns of numbers.
     *
     * @param proteins the network's proteins that a name stands for, if the table is a second file
     */
    public static boolean fits(InputTable table, @Nullable Function<String, int[]> proteins) {
        Sample sample = table.sample;
        int firstValue = hasRowNames(table) ? 1 : 0;
        int size = table.labels.width - firstValue;
        // A stray word in a matrix is an error to report, and does not make it a list.
        int words = IntStream.range(firstValue, table.labels.width)
                .map(column -> sample.count(column, cell -> Double.isNaN(value(cell)) && Cells.isWord(cell)))
                .sum();
        if (table.labels.width < 3 || sample.size() < 2 || 20 * words > size * sample.size()) {
            return false;
        }
        List<String> labels = labels(table, firstValue);
        boolean mayBeSquare = sample.size() == size
                || (sample.size() < size && table.sample(sample.size() + 1).size() > sample.size());
        if (table.labels.isEmpty()) {
            return mayBeSquare
                    && (size > 3
                            ? isMostlyZeros(sample, firstValue) || isSymmetric(sample, firstValue)
                            : isSymmetric(sample, firstValue) && isBinary(sample, firstValue));
        }
        if (firstValue == 1
                && mayBeSquare
                && IntStream.range(0, sample.size())
                        .allMatch(i -> isSameName(sample.rows().get(i).cell(0), labels.get(i)))) {
            return true;
        }
        Predicate<ColumnName> isHeaderWord = name -> (name.isBareLabel() && !name.mayBeGene()) || name.namesAttribute();
        // Among many genes, a few are spelled like header words.
        boolean headerWords =
                10 * labels.stream().map(ColumnName::new).filter(isHeaderWord).count() > labels.size()
                        || (isHeaderWord.test(new ColumnName(labels.getFirst())) && !isMostlyZeros(sample, firstValue))
                        || 2
                                        * labels.stream()
                                                .map(ColumnName::new)
                                                .filter(ColumnName::namesProteins)
                                                .count()
                                > labels.size();
        if (headerWords || (proteins != null && labels.stream().allMatch(label -> proteins.apply(label).length == 0))) {
            return false;
        }
        return firstValue == 0
                ? mayBeSquare && (size > 3 || isSymmetric(sample, 0))
                : (mayBeSquare
                                && (isNumbered(labels, "V")
                                        || (size > 3 && hasIndexOnly(table) && isMostlyZeros(sample, 1))))
                        || (!sample.countsRows(0)
                                && sample.distinct(0).size() == sample.size()
                                && (size > 3 || (sample.isText(0) && mayStartWithValues(sample))));
    }

    /** A list's second column may hold Entrez numbers, but seldom a 0, a 1 or a gap. */
    private static boolean mayStartWithValues(Sample sample) {
        return sample.count(1, cell -> value(cell) == 0 || value(cell) == 1 || Cells.isMissingNumber(cell)) > 0;
    }

    private static boolean hasRowNames(InputTable table) {
        ColumnName corner = table.labels.name(0);
        return (table.sample.isText(0)
                        && Double.isNaN(value(table.sample.rows().getFirst().cell(0))))
                || (!table.labels.isEmpty()
                        && (table.labels.of(0).isEmpty() || corner.isBareLabel() || corner.has(Role.INDEX)));
    }

    private static List<String> labels(InputTable table, int firstValue) {
        return IntStream.range(firstValue, table.labels.width)
                .mapToObj(table.labels::of)
                .toList();
    }

    private static List<String> numbered(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }

    private static boolean isNumbered(List<String> labels, String stem) {
        return IntStream.range(0, labels.size()).allMatch(i -> labels.get(i).equals(stem + (i + 1)));
    }

    private static boolean isSameName(String ofRow, String ofColumn) {
        return ofRow.equals(ofColumn) || spelledByR(ofRow).equals(ofColumn);
    }

    /** In a header, R turns punctuation into dots and puts an X before a digit. */
    private static String spelledByR(String name) {
        return name.replaceAll("\\W", ".").replaceFirst("^(?=\\d)", "X");
    }

    /** Whether the rows are only numbered, beside columns that have names. */
    private static boolean hasIndexOnly(InputTable table) {
        return table.sample.countsRows(0)
                && table.labels.of(0).isEmpty()
                && !table.labels.isEmpty()
                && !isSameName(table.sample.rows().getFirst().cell(0), table.labels.of(1));
    }

    /** A matrix may hold true and false. */
    private static double value(String cell) {
        return cell.equalsIgnoreCase("true") ? 1 : cell.equalsIgnoreCase("false") ? 0 : Cells.number(cell);
    }

    private static DoubleStream values(Sample sample, int firstValue) {
        return sample.rows().stream()
                .flatMap(each -> IntStream.range(firstValue, sample.widest()).mapToObj(each::cell))
                .mapToDouble(AdjacencyMatrix::value);
    }

    private static boolean isMostlyZeros(Sample sample, int firstValue) {
        return values(sample, firstValue)
                        .map(value -> value == 0 || Double.isNaN(value) ? 1 : -1)
                        .sum()
                > 0;
    }

    private static boolean isBinary(Sample sample, int firstValue) {
        return values(sample, firstValue).allMatch(value -> value == 0 || value == 1);
    }

    private static boolean isSymmetric(Sample sample, int firstValue) {
        List<Row> rows = sample.rows();
        return IntStream.range(0, rows.size())
                .allMatch(i -> IntStream.range(0, i)
                        .allMatch(j -> rows.get(i)
                                .cell(firstValue + j)
                                .equals(rows.get(j).cell(firstValue + i))));
    }

    @Override
    public void requireEveryRowToBeAnEdge() {
        double[] filled = values(table.sample, firstValue)
                .filter(value -> value != 0 && !Double.isNaN(value))
                .toArray();
        boolean dense =
                columnNames.size() > 3 && 10L * filled.length > 9L * table.sample.size() * (columnNames.size() - 1);
        boolean graded = DoubleStream.of(filled).distinct().count() > 1;
        if (DoubleStream.of(filled).anyMatch(value -> value < 0) || (dense && graded)) {
            throw OptionAdvice.add(
                    table.error("this matrix has " + (dense ? "a value in nearly every cell" : "negative values")
                            + ", so they cannot all be edges"),
                    "if its columns are proteins, add --min-score X to keep the cells from X on. If they are conditions, use 'trihop correlate'");
        }
    }

    /** Whether its columns are numbered as fractions or samples are, and so may be no proteins. */
    private boolean mayBeProfiles() {
        Set<String> rowsSampled = table.sample.distinct(0);
        return firstValue == 1
                && Collections.disjoint(rowsSampled, columnNames)
                && columnNames.stream()
                        .map(name -> name.replaceAll("\\d{1,3}", "#"))
                        .filter(stem -> !stem.contains("##"))
                        .collect(Collectors.groupingBy(stem -> stem, Collectors.counting()))
                        .values()
                        .stream()
                        .anyMatch(count -> 2 * count > columnNames.size() && count > 2);
    }

    @Override
    public Row header() {
        return Row.of(0, List.of("row", "column", "value"));
    }

    @Override
    public @Nullable Row next() {
        while (++column < table.labels.width || nextRow()) {
            double value = isLogical && !Double.isNaN(value(row.cell(column)))
                    ? value(row.cell(column))
                    : numbers.readOrNaN(row, column);
            if (value != 0 && !Double.isNaN(value)) {
                return Row.of(
                        row.line(),
                        List.of(rowNames.getLast(), columnNames.get(column - firstValue), Double.toString(value)));
            }
        }
        return null;
    }

    private boolean nextRow() {
        Row next = table.next();
        if (mustBeSquare && (next == null) != (rowNames.size() == columnNames.size())) {
            throw notSquare();
        }
        if (next == null) {
            return false;
        }
        if (isTotal(next.cell(0)) || isTotal(columnNames.getLast())) {
            throw table.error(next, "this matrix has a row or a column of totals; remove it");
        }
        if (next.width() > table.labels.width || next.written() == 1) {
            throw table.error(next, "expected " + table.labels.width + " columns, but found " + next.width());
        }
        row = next;
        rowNames.add(namesRows ? row.cell(0) : columnNames.get(rowNames.size()));
        column = firstValue;
        return true;
    }

    /** pandas calls it All. */
    private static boolean isTotal(String name) {
        return name.equalsIgnoreCase("total") || name.equals("All") || name.equals("Sum");
    }

    private RefusedException notSquare() {
        RefusedException problem =
                table.error("a matrix that does not name both its rows and its columns must be square, but this has "
                        + columnNames.size() + " columns and another number of rows");
        return table.labels.isEmpty()
                ? OptionAdvice.add(problem, "if its first row names the columns, add --header yes")
                : problem;
    }

    @Override
    public Stream<String> proteins() {
        return Stream.concat(rowNames.stream(), columnNames.stream());
    }

    @Override
    public List<String> doubts() {
        boolean plainWords = 2
                        * columnNames.stream()
                                .filter(name -> name.matches("[A-Z]?[a-z ]{4,}"))
                                .count()
                > columnNames.size();
        return plainWords && Collections.disjoint(new HashSet<>(rowNames), columnNames)
                ? List.of("its columns, such as " + Cells.quote(columnNames.getFirst())
                        + ", were read as proteins; if they are conditions, use 'trihop correlate'")
                : List.of();
    }

    @Override
    public String description() {
        return "a matrix of " + Counts.of(rowNames.size(), "row") + " and " + Counts.of(columnNames.size(), "column");
    }
}
