package trihop.io.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.Failures;
import trihop.io.table.InputFile;
import trihop.io.table.Row;

/** The edges of a graph, with its nodes named. Their data are the columns after {@code source} and {@code target}. */
public final class GraphEdges implements EdgeSource {
    private static final String ID = "id";
    private static final List<String> NAME_KEYS =
            List.of("name", "shared name", "canonicalname", "label", "symbol", "display name", "gene");
    /** As igraph, yEd and Cytoscape number their nodes. */
    private static final Pattern SERIAL = Pattern.compile("n?-?\\d+(::n\\d+)*");

    private final String file;
    private final Graph graph;
    private final String nameKey;
    private final Map<String, String> nameOfNode = new HashMap<>();
    private final List<String> keys;
    private final Iterator<Graph.Element> edges;

    private GraphEdges(InputFile file, Graph graph, @Nullable String id) {
        this.file = file.name;
        this.graph = graph;
        nameKey = id == null ? nameKey() : id;
        if (!nameKey.equals(ID) && !keys(graph.nodes).contains(nameKey)) {
            throw file.error("--id takes id or a key of the nodes' data: " + Cells.quoteSome(keys(graph.nodes), 10));
        }
        for (Graph.Element node : graph.nodes) {
            String name = nameKey.equals(ID)
                    ? node.ids().getFirst().strip()
                    : node.data().getOrDefault(nameKey, "");
            Cells.flawOfName(name).ifPresent(flaw -> {
                throw Failures.at(file.name, unit(), node.line(), flaw);
            });
            nameOfNode.put(node.ids().getFirst(), name);
        }
        keys = List.copyOf(keys(graph.edges));
        edges = graph.edges.iterator();
    }

    /** GraphML, XGMML or GEXF. The key {@code id} of a node's data names it; null chooses one. */
    public static GraphEdges ofXml(InputFile file, @Nullable String id) {
        return new GraphEdges(file, XmlGraph.read(file), id);
    }

    public static GraphEdges ofCx2(InputFile file, @Nullable String id) {
        return new GraphEdges(file, Cx2Graph.read(file), id);
    }

    public static GraphEdges ofGml(InputFile file, @Nullable String id) {
        return new GraphEdges(file, GmlGraph.read(file), id);
    }

    public static GraphEdges ofPajek(InputFile file, @Nullable String id) {
        return new GraphEdges(file, PajekGraph.read(file), id);
    }

    private static SortedSet<String> keys(List<Graph.Element> elements) {
        SortedSet<String> keys = new TreeSet<>();
        elements.forEach(each -> keys.addAll(each.data().keySet()));
        return keys;
    }

    /** The first key that tells the most nodes apart, unless the identifiers are names themselves. */
    private String nameKey() {
        List<String> ids =
                graph.nodes.stream().map(node -> node.ids().getFirst()).toList();
        if (graph.idsMayBeNames
                && !ids.stream().allMatch(id -> SERIAL.matcher(id).matches())) {
            return ID;
        }
        // Plain numbers may be Entrez's, so only names for every node replace them.
        boolean mayBeEntrez = graph.idsMayBeNames && ids.stream().allMatch(Cells::isNumber);
        SortedSet<String> own = keys(graph.nodes);
        return NAME_KEYS.stream()
                .flatMap(usual -> own.reversed().stream().filter(usual::equalsIgnoreCase))
                .filter(key -> 2 * names(key).distinct().count() >= Math.max(1, ids.size())
                        && (!mayBeEntrez || names(key).count() == ids.size()))
                .max(Comparator.comparingLong(key -> names(key).count()))
                .orElse(ID);
    }

    private Stream<String> names(String key) {
        return graph.nodes.stream()
                .map(node -> node.data().getOrDefault(key, ""))
                .filter(name -> !Cells.isMissing(name));
    }

    @Override
    public Row header() {
        return Row.of(
                0, Stream.concat(Stream.of("source", "target"), keys.stream()).toList());
    }

    @Override
    public @Nullable Row next() {
        if (!edges.hasNext()) {
            return null;
        }
        Graph.Element edge = edges.next();
        List<String> cells = new ArrayList<>();
        for (String id : edge.ids()) {
            String name = nameOfNode.get(id);
            if (name == null && !nameKey.equals(ID)) {
                throw Failures.at(file, unit(), edge.line(), "there is no node " + Cells.quote(id));
            }
            cells.add(name == null ? id : name);
        }
        keys.forEach(key -> cells.add(edge.data().getOrDefault(key, "")));
        return Row.of(edge.line(), cells);
    }

    @Override
    public Stream<String> proteins() {
        return nameOfNode.values().stream();
    }

    @Override
    public boolean hasKindsOfName() {
        return true;
    }

    @Override
    public String description() {
        return graph.format + " format, named by " + nameKey;
    }

    @Override
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        long unnamed = proteins().filter(Cells::isMissing).count();
        if (unnamed > 0) {
            doubts.add("left out " + Counts.of(unnamed, "node") + " without a " + Cells.quote(nameKey)
                    + "; --id chooses another key");
        }
        long merged = nameOfNode.size()
                - unnamed
                - proteins().filter(name -> !Cells.isMissing(name)).distinct().count();
        if (merged > 0) {
            doubts.add("joined " + Counts.of(merged, "node") + " to another with the same " + Cells.quote(nameKey)
                    + "; --id chooses another key");
        }
        if (nameKey.equals(ID)
                && !keys(graph.nodes).isEmpty()
                && proteins()
                        .allMatch(id -> SERIAL.matcher(id).matches() && (id.startsWith("n") || !graph.idsMayBeNames))) {
            doubts.add("its nodes are named by number; --id takes the key that holds their names: "
                    + Cells.quoteSome(keys(graph.nodes), 10));
        }
        return doubts;
    }
}
