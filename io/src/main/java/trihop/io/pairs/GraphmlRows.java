package trihop.io.pairs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;

/** The edges of a GraphML file. Their data are the columns after {@code source} and {@code target}. */
final class GraphmlRows extends PairRows {
    private static final String ID = "id";
    private static final List<String> NAME_KEYS = List.of("name", "shared name", "canonicalName", "label", "symbol");
    /** As igraph, yEd and Cytoscape number their nodes. */
    private static final Pattern SERIAL = Pattern.compile("n?\\d+(::n\\d+)*");

    private final Iterator<Graphml.Element> edges;
    private final Map<String, Integer> numberOfNode = new HashMap<>();
    private final List<String> columns = new ArrayList<>(List.of("source", "target"));
    private final int[] numeric;
    private final String nameKey;
    private Graphml.Element element = new Graphml.Element(List.of(), Map.of(), 1);

    GraphmlRows(String file, Graphml graph, @Nullable String id) {
        super(file);
        nameKey = id == null ? nameKey(graph.nodes) : id;
        if (!nameKey.equals(ID) && !keys(graph.nodes).contains(nameKey)) {
            throw error("--id takes id or a key of the nodes' data, such as "
                    + keys(graph.nodes).stream().limit(10).map(Cells::quote).toList());
        }
        for (Graphml.Element node : graph.nodes) {
            element = node;
            int number = number(
                    nameKey.equals(ID)
                            ? node.ids().getFirst().strip()
                            : node.data().getOrDefault(nameKey, ""));
            numberOfNode.put(node.ids().getFirst(), number);
            if (number != MISSING) {
                declared.add(number);
            }
        }
        columns.addAll(keys(graph.edges));
        numeric = IntStream.range(2, columns.size())
                .filter(column -> !columns.get(column).matches("(?i)suid|id")
                        && graph.edges.stream()
                                .noneMatch(edge -> Cells.isWord(edge.data().getOrDefault(columns.get(column), ""))))
                .toArray();
        edges = graph.edges.iterator();
    }

    private static SortedSet<String> keys(List<Graphml.Element> elements) {
        return elements.stream()
                .flatMap(each -> each.data().keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The identifiers, unless they are only serial numbers and the data name every node. */
    private static String nameKey(List<Graphml.Element> nodes) {
        boolean serial = !nodes.isEmpty()
                && nodes.stream()
                        .allMatch(node -> SERIAL.matcher(node.ids().getFirst()).matches());
        return NAME_KEYS.stream()
                .filter(key -> serial
                        && nodes.stream()
                                .noneMatch(node -> Cells.isMissing(node.data().getOrDefault(key, ""))))
                .findFirst()
                .orElse(ID);
    }

    @Override
    boolean advance() {
        boolean more = edges.hasNext();
        element = more ? edges.next() : element;
        return more;
    }

    @Override
    void readEnds() {
        source = node(element.ids().get(0));
        target = node(element.ids().get(1));
    }

    private int node(String id) {
        Integer number = numberOfNode.get(id);
        if (number == null && !nameKey.equals(ID)) {
            throw errorInRow("there is no node " + Cells.quote(id));
        }
        return number == null ? number(id.strip()) : number;
    }

    @Override
    @Nullable
    Omission omission() {
        return Omission.ofType(element.data().getOrDefault("interaction", ""));
    }

    @Override
    public DoubleSupplier numbers(int column, String noun) {
        return () -> parse(element.data().getOrDefault(columns.get(column), ""), noun);
    }

    @Override
    public boolean hasKindsOfName() {
        return true;
    }

    @Override
    public ColumnLabels labels() {
        return new ColumnLabels(file, columns, columns.size());
    }

    @Override
    public boolean holdsProteins(int column) {
        return column < 2;
    }

    @Override
    public int[] numericColumns() {
        return numeric;
    }

    @Override
    long line() {
        return element.line();
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        remarks.addFirst("GraphML format, named by " + nameKey);
        return remarks;
    }

    @Override
    public void close() {}
}
