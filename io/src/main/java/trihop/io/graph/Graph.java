package trihop.io.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The nodes and edges of a file, each with its data. */
final class Graph {
    /**
     * @param ids a node's identifier, or an edge's two
     * @param data by the name of its key
     */
    record Element(List<String> ids, Map<String, String> data, long line) {
        Element(long line, String... ids) {
            this(List.of(ids), HashMap.newHashMap(1), line);
        }
    }

    final List<Element> nodes = new ArrayList<>();
    final List<Element> edges = new ArrayList<>();

    final String format;

    /** Whether the format has room for a protein's name in an identifier. */
    final boolean idsMayBeNames;

    Graph(String format, boolean idsMayBeNames) {
        this.format = format;
        this.idsMayBeNames = idsMayBeNames;
    }
}
