package trihop.io.graph;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;
import trihop.io.table.Failures;
import trihop.io.table.InputFile;

/** Reads CX2, the JSON of NDEx and Cytoscape: a list of objects, each of which holds one aspect of the network. */
final class Cx2Graph {
    private final InputFile file;
    private final Graph graph = new Graph("CX2", false);

    /** By aspect: each attribute's declaration, which may give it a short name and a default. */
    private final Map<String, JsonNode> declarations = new HashMap<>();

    private boolean hasVersion;

    private Cx2Graph(InputFile file) {
        this.file = file;
    }

    static Graph read(InputFile file) {
        Cx2Graph reader = new Cx2Graph(file);
        try (JsonParser json = new ObjectMapper().createParser(file.bytes())) {
            if (json.nextToken() == JsonToken.START_ARRAY) {
                while (json.nextToken() == JsonToken.START_OBJECT) {
                    reader.readAspects(json);
                }
            }
        } catch (JsonProcessingException e) {
            throw Failures.at(
                    file.name,
                    "line",
                    e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                    "the JSON is damaged: " + Failures.reason(e));
        } catch (IOException e) {
            throw Failures.cannot("read", file.name, e);
        }
        if (!reader.hasVersion) {
            throw reader.otherJson();
        }
        return reader.graph;
    }

    private RefusedException otherJson() {
        return file.error("this is JSON, but not CX2; export the network as CX2, GraphML or a table of edges");
    }

    private void readAspects(JsonParser json) throws IOException {
        for (String aspect; (aspect = json.nextFieldName()) != null; ) {
            json.nextToken();
            hasVersion |= aspect.equals("CXVersion");
            if (!hasVersion && !aspect.equals("hasFragments")) {
                throw aspect.equals("numberVerification") || aspect.equals("metaData")
                        ? file.error("this is CX version 1; export the network as CX2, GraphML or SIF instead")
                        : otherJson();
            }
            boolean wanted =
                    List.of("nodes", "edges", "attributeDeclarations", "status").contains(aspect);
            while (wanted && json.currentToken() != JsonToken.END_ARRAY && json.nextToken() == JsonToken.START_OBJECT) {
                int line = json.currentLocation().getLineNr();
                add(aspect, json.readValueAsTree(), line);
            }
            json.skipChildren();
        }
    }

    private void add(String aspect, JsonNode element, int line) {
        switch (aspect) {
            case "nodes" ->
                graph.nodes.add(withData(new Graph.Element(line, id(element, "id", line)), element, aspect));
            case "edges" ->
                graph.edges.add(withData(
                        new Graph.Element(line, id(element, "s", line), id(element, "t", line)), element, aspect));
            case "status" -> {
                if (!element.path("success").asBoolean(true)) {
                    throw file.error("the program that wrote it failed: "
                            + Cells.quote(element.path("error").asText()));
                }
            }
            default -> element.properties().forEach(each -> declarations.put(each.getKey(), each.getValue()));
        }
    }

    private String id(JsonNode element, String field, int line) {
        if (!element.hasNonNull(field)) {
            throw Failures.at(file.name, "line", line, "a node or an edge lacks its " + Cells.quote(field));
        }
        return element.path(field).asText();
    }

    private Graph.Element withData(Graph.Element made, JsonNode element, String aspect) {
        Map<String, String> data = made.data();
        element.path("v").properties().forEach(value -> data.put(value.getKey(), text(value.getValue())));
        for (Map.Entry<String, JsonNode> declared :
                declarations.getOrDefault(aspect, element.path("")).properties()) {
            String aliased = data.remove(declared.getValue().path("a").asText(""));
            String value = aliased != null ? aliased : text(declared.getValue().path("v"));
            if (!value.isEmpty()) {
                data.putIfAbsent(declared.getKey(), value);
            }
        }
        return made;
    }

    /** A list's items are joined by bars. */
    private static String text(JsonNode value) {
        return value.isArray()
                ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining("|"))
                : value.asText("").strip();
    }
}
