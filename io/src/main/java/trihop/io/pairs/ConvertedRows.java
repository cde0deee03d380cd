package trihop.io.pairs;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trihop.io.graph.EdgeSource;
import trihop.io.table.CellNumbers;
import trihop.io.table.Cells;
import trihop.io.table.Header;
import trihop.io.table.Heading;
import trihop.io.table.InputTable;
import trihop.io.table.Role;
import trihop.io.table.RowReader;

/** The edges of a file that is no table of pairs, once it has been converted to one. */
final class ConvertedRows extends TableRows {
    private final EdgeSource edges;

    /** A protein whose edges are all left out goes with them, as it does in a list. */
    private final Set<String> inRows = new HashSet<>();

    private final CellNumbers numbers = new CellNumbers(cell -> number(Cells.unguard(cell)));

    ConvertedRows(String file, EdgeSource edges) {
        RowReader rows = new RowReader(file, edges);
        super(new InputTable(rows, Heading.of(rows, Header.AUTO)), null);
        this.edges = edges;
        for (int column : columns.all(Role.TYPE)) {
            leaveOutBy(column, Omission::ofType);
        }
    }

    @Override
    public List<String> filter(RowFilter filter, @Nullable String weight) {
        List<String> unused = super.filter(filter, weight);
        if (!filter.keepAll()) {
            // A graph's weights are no outcomes.
            leaveOut(new Outcomes(this, column -> !table.labels.of(column).matches("(?i)label|class")));
        }
        if (weight == null
                && !filter.keepAll()
                && filter.minScore().isEmpty()
                && filter.where().isEmpty()) {
            edges.requireEveryRowToBeAnEdge();
        }
        return unused;
    }

    @Override
    boolean advance() {
        boolean more = super.advance();
        if (more) {
            inRows.add(row.cell(0));
            inRows.add(row.cell(1));
        } else if (declared.isEmpty()) {
            edges.proteins()
                    .filter(name -> !inRows.contains(name))
                    .mapToInt(name -> number(Cells.unguard(name)))
                    .filter(number -> number != MISSING)
                    .forEach(declared::add);
        }
        return more;
    }

    @Override
    void checkWidth() {}

    @Override
    void readEnds() {
        source = row.identify(0, numbers);
        target = row.identify(1, numbers);
    }

    @Override
    public boolean hasKindsOfName() {
        return edges.hasKindsOfName();
    }

    @Override
    public boolean holdsProteins(int column) {
        return column < 2 || table.labels.of(column).matches("(?i)suid|id");
    }

    @Override
    String layout(String kindOfName) {
        return edges.description();
    }

    @Override
    public List<String> doubts() {
        List<String> doubts = super.doubts();
        doubts.addAll(edges.doubts());
        return doubts;
    }
}
