package trihop.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.ProfileTable;
import trihop.engine.RefusedException;
import trihop.io.names.Resolver;
import trihop.io.table.Cells;
import trihop.io.table.ColumnChooser;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.Header;
import trihop.io.table.InputTable;
import trihop.io.table.NumberCells;
import trihop.io.table.Role;
import trihop.io.table.Row;
import trihop.io.table.RowConditions;

/** The profiles in a table: a column of names, and columns of numbers. */
final class ProfileRows {
    private static final int MAX_SHOWN = 10;

    private final InputTable table;
    private final ProfileOptions options;
    private final RowConditions where;
    private final boolean hasNetwork;
    private final int nameColumn;
    private final OptionalInt replicateColumn;
    private final List<Integer> conditions;
    /** Columns that may be measurements, but are not of the kind that was used. */
    private final List<Integer> displaced;

    private final List<String> remarks;
    private final List<Integer> decoyColumns;
    private long unwanted;
    private long decoys;

    /** @param network whose names tell which column names the rows; null if there is none */
    ProfileRows(InputTable table, ProfileOptions options, @Nullable Resolver network) {
        this.table = table;
        this.options = options;
        hasNetwork = network != null;
        if (table.sample.size() == 0) {
            throw table.error(
                    table.labels.isEmpty() ? "there are no rows in it" : "there are no rows below its header");
        }
        remarks = table.remarks();
        where = new RowConditions(table, options.where(), RowConditions::splitAtBars);
        where.unused.forEach(condition -> table.labels.choose(condition.column()));
        ColumnChooser columns =
                new ColumnChooser(table, network == null ? null : cell -> network.find(network.leadingName(cell)));
        Set<Integer> dropped =
                options.dropped().stream().map(this::droppedColumn).collect(Collectors.toSet());
        nameColumn = columns.names(dropped::contains);
        replicateColumn = columns.headed(Role.REPLICATE);
        decoyColumns = columns.all(Role.DECOY).stream()
                .filter(column -> !where.selectsBy(column))
                .toList();
        IntPredicate isTaken = column -> column == nameColumn || dropped.contains(column);
        conditions = columns.conditions(isTaken, options.conditions());
        displaced = options.conditions() != null
                ? List.of()
                : columns.measurements(isTaken).stream()
                        .filter(column -> !conditions.contains(column))
                        .toList();
        if (conditions.size() < 2) {
            throw columns.refusal(
                    "expected a name and at least two numbers that are measurements",
                    table.labels.count() > 2 ? "If it has them, choose them with --conditions PATTERN" : "");
        }
        if (options.replicates() == ProfileOptions.Replicates.JOIN && replicateColumn.isEmpty()) {
            throw columns.refusal("--replicates join needs a column headed 'replicate'", "");
        }
    }

    /** Conditions may be labelled by numbers, so a label comes first. */
    private int droppedColumn(String choice) {
        return table.labels.find(choice).orElseGet(() -> table.labels.choose(choice));
    }

    ProfileTable read(Notes notes) {
        ProfileTable profiles = new ProfileTable(conditions.size());
        ReplicateRows replicates = new ReplicateRows(conditions.size());
        NumberCells numbers = table.numbers("value");
        int[] columns = conditions.stream().mapToInt(column -> column).toArray();
        double[] values = new double[columns.length];
        for (Row row; (row = table.next()) != null; ) {
            if (isProfile(row)) {
                for (int i = 0; i < columns.length; i++) {
                    values[i] = numbers.readOrNaN(row, columns[i]);
                }
                add(row, values, profiles, replicates);
            }
        }
        ProfileTable joined = switch (options.replicates()) {
            case REFUSE -> profiles;
            case MEAN -> replicates.means();
            case JOIN -> replicates.endToEnd();
        };
        if (joined.proteinCount() == 0) {
            throw table.error(String.join(
                    "; ",
                    Stream.concat(Stream.of("no row is left"), where.doubts().stream())
                            .toList()));
        }
        report(joined, notes);
        return joined;
    }

    private boolean isProfile(Row row) {
        // GEO marks the end of its table.
        if (row.cell(0).startsWith("!") && row.width() == 1) {
            return false;
        }
        if (row.written() <= conditions.getLast() || row.width() > table.labels.width) {
            throw table.error(row, "expected " + table.labels.width + " columns, but found " + row.written());
        }
        for (String cell : List.of(row.cell(nameColumn), row.cell(0))) {
            // Cluster 3.0 and HTSeq write such rows.
            if (cell.equalsIgnoreCase("total") || cell.equals("EWEIGHT") || cell.startsWith("__")) {
                remarks.add("skipped " + Cells.quote(cell) + " on line " + row.line());
                return false;
            }
        }
        if (decoyColumns.stream().anyMatch(column -> row.cell(column).matches("(?i)\\+|true"))) {
            decoys++;
            return false;
        }
        // It cannot be one of the network's proteins.
        if (hasNetwork && Cells.isMissing(row.cell(nameColumn))) {
            return false;
        }
        boolean wanted = where.holdFor(row);
        unwanted += wanted ? 0 : 1;
        return wanted;
    }

    private void add(Row row, double[] values, ProfileTable profiles, ReplicateRows replicates) {
        if (Cells.isMissing(row.cell(nameColumn))) {
            throw table.error(row, "the row has no name in " + table.labels.describe(nameColumn));
        }
        String name = table.name(row, row.cell(nameColumn));
        ColumnName words = row.line() == table.sample.rows().getFirst().line() ? new ColumnName(name) : null;
        if (words != null && table.hasHeaderLine() && words.isBareLabel() && !words.mayBeGene()) {
            throw table.error(row, "this looks like a second header; keep only one");
        }
        String replicate = replicateColumn.isPresent() ? row.cell(replicateColumn.getAsInt()) : "";
        try {
            if (options.replicates() != ProfileOptions.Replicates.REFUSE) {
                replicates.add(name, replicate, values, options.replicates() == ProfileOptions.Replicates.JOIN);
            } else if (profiles.profiles().containsKey(name)) {
                throw new RefusedException(
                        "the protein " + Cells.quote(name) + " has a second row; --replicates mean averages such rows"
                                + (replicateColumn.isEmpty()
                                        ? ""
                                        : ", --replicates join lays them end to end, and correlate's --where '"
                                                + table.labels.choice(replicateColumn.getAsInt()) + "=" + replicate
                                                + "' chooses one"));
            } else {
                profiles.add(name, values);
            }
        } catch (RefusedException e) {
            throw table.error(row, String.valueOf(e.getMessage()));
        }
    }

    private void report(ProfileTable profiles, Notes notes) {
        remarks.addFirst(Counts.of(profiles.proteinCount(), "protein") + ", "
                + Counts.of(profiles.conditionCount(), "condition"));
        if (table.labels.isEmpty() && options.header() == Header.AUTO) {
            remarks.add("line " + table.sample.rows().getFirst().line() + " is data, unless you add --header yes");
        }
        remarks.add("the names are in " + table.labels.describe(nameColumn));
        remarks.add("the conditions are " + listed(conditions));
        Set<Integer> used = new HashSet<>(conditions);
        List<Integer> leftOut = IntStream.range(0, table.labels.width)
                .filter(column -> column != nameColumn && !used.contains(column))
                .boxed()
                .toList();
        if (!leftOut.isEmpty()) {
            remarks.add("left out " + listed(leftOut));
        }
        if (decoys > 0) {
            remarks.add("left out " + Counts.of(decoys, "row") + " marked as a decoy or a contaminant");
        }
        if (unwanted > 0) {
            remarks.add("left out " + Counts.of(unwanted, "row") + " by --where");
        }
        if (profiles.missingCellCount() > 0) {
            remarks.add(Counts.of(profiles.missingCellCount(), "missing cell") + ", left out pair by pair");
        }
        notes.accept(table.file + ": " + String.join("; ", remarks));
        if (displaced.size() > 1) {
            notes.warn(table.file + ": left out the numbers under " + listed(displaced)
                    + "; if they are conditions too, choose the columns with --conditions");
        }
        where.doubts().forEach(doubt -> notes.warn(table.file + ": " + doubt));
    }

    /** Every column by name, but a long run of neighbours by its ends. */
    private String listed(List<Integer> columns) {
        List<String> parts = new ArrayList<>();
        for (int first = 0, last; first < columns.size(); first = last + 1) {
            for (last = first;
                    columns.size() > MAX_SHOWN
                            && last + 1 < columns.size()
                            && columns.get(last + 1) == columns.get(last) + 1; ) {
                last++;
            }
            parts.add(table.labels.describe(columns.get(first))
                    + (last == first ? "" : " to " + table.labels.describe(columns.get(last))));
        }
        return String.join(", ", parts);
    }
}
