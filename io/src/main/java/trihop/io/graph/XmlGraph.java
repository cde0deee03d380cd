package trihop.io.graph;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;
import trihop.io.table.Failures;
import trihop.io.table.InputFile;

/** Reads GraphML, XGMML and GEXF. No DTD is read and no entity expanded. */
final class XmlGraph {
    private static final Map<String, String> ADVICE = Map.of(
            "entrySet", "PSI-MI XML; download its PSI-MITAB form instead",
            "RDF", "RDF, such as BioPAX; export it as SIF instead",
            "html", "a web page; download the data file itself");

    private final InputFile file;
    private final Map<String, String> keyNames = new HashMap<>();
    /** By the kind of element that they are for, then by key. */
    private final Map<String, Map<String, String>> defaults = new HashMap<>();

    private final Deque<Graph.Element> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private Graph graph = new Graph("", true);
    private String key = "";
    private String keyIsFor = "";
    /** yEd keeps a node's name in its drawing, as the text before a label's own children. */
    private boolean inLabel;

    private int line = 1;

    private XmlGraph(InputFile file) {
        this.file = file;
    }

    static Graph read(InputFile file) {
        XmlGraph reader = new XmlGraph(file);
        InputFactoryImpl factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            reader.read(factory.createXMLStreamReader(file.bytes()));
            return reader.graph;
        } catch (UncheckedStreamException e) {
            throw reader.damaged((XMLStreamException) Objects.requireNonNull(e.getCause()));
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause
                    ? Failures.cannot("read", file.name, cause)
                    : reader.damaged(e);
        }
    }

    private RefusedException damaged(XMLStreamException e) {
        line = Math.max(line, e.getLocation() == null ? 1 : e.getLocation().getLineNumber());
        return error("the XML is damaged: " + Failures.reason(e));
    }

    private void read(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> start(xml);
                case XMLStreamConstants.END_ELEMENT -> end(xml.getLocalName());
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                    // Longer text is no name or number.
                    if (text.length() <= Cells.MAX_NAME_CHARS) {
                        text.append(text.isEmpty() ? xml.getText().stripLeading() : xml.getText());
                    }
                }
                default -> {}
            }
        }
    }

    private void start(XMLStreamReader xml) {
        line = xml.getLocation().getLineNumber();
        endLabel();
        text.setLength(0);
        String tag = xml.getLocalName();
        if (graph.format.isEmpty()) {
            graph = switch (tag) {
                case "graphml" -> new Graph("GraphML", true);
                case "gexf" -> new Graph("GEXF", true);
                case "graph" -> new Graph("XGMML", false);
                default ->
                    throw file.error("this is " + ADVICE.getOrDefault(tag, "XML, but neither GraphML, XGMML nor GEXF"));
            };
        }
        switch (tag) {
            case "key" -> {
                key = Objects.toString(xml.getAttributeValue(null, "attr.name"), attribute(xml, "id"));
                keyIsFor = Objects.toString(xml.getAttributeValue(null, "for"), "all");
                keyNames.put(attribute(xml, "id"), key);
            }
            case "node", "edge" -> begin(xml, tag.equals("node"));
            case "data" -> key = keyNames.computeIfAbsent(attribute(xml, "key"), undeclared -> undeclared);
            case "att" -> put(xml.getAttributeValue(null, "name"), xml.getAttributeValue(null, "value"));
            case "attributes" -> keyIsFor = attribute(xml, "class");
            case "attribute" -> {
                key = attribute(xml, "title");
                keyNames.put(keyIsFor + attribute(xml, "id"), key);
            }
            case "attvalue" ->
                put(
                        keyNames.get((open.isEmpty() || open.getFirst().ids().size() == 1 ? "node" : "edge")
                                + xml.getAttributeValue(null, "for")),
                        xml.getAttributeValue(null, "value"));
            case "NodeLabel" -> inLabel = true;
            case "hyperedge" -> throw error("a hyperedge is no pair of proteins");
            default -> {}
        }
    }

    private void begin(XMLStreamReader xml, boolean isNode) {
        // A group in XGMML lists its members by reference.
        if (xml.getAttributeValue("http://www.w3.org/1999/xlink", "href") != null) {
            open.push(new Graph.Element(line));
            return;
        }
        open.push(
                isNode
                        ? new Graph.Element(line, attribute(xml, "id"))
                        : new Graph.Element(line, attribute(xml, "source"), attribute(xml, "target")));
        (isNode ? graph.nodes : graph.edges).add(open.getFirst());
        put("label", xml.getAttributeValue(null, "label"));
        put("weight", isNode ? null : xml.getAttributeValue(null, "weight"));
    }

    private void end(String tag) {
        endLabel();
        if (tag.equals("node") || tag.equals("edge")) {
            Map<String, String> data = open.pop().data();
            for (String kind : List.of(tag, "all")) {
                defaults.getOrDefault(kind, Map.of()).forEach(data::putIfAbsent);
            }
        } else if (tag.equals("default")) {
            defaults.computeIfAbsent(keyIsFor, kind -> new HashMap<>())
                    .put(key, text.toString().strip());
        } else if (tag.equals("data")) {
            put(key, text.toString());
        }
        text.setLength(0);
    }

    private void endLabel() {
        if (inLabel) {
            put("label", text.toString());
            inLabel = false;
        }
    }

    private void put(@Nullable String name, @Nullable String value) {
        if (!open.isEmpty() && name != null && value != null && !value.isBlank()) {
            open.getFirst().data().putIfAbsent(name, value.strip());
        }
    }

    private String attribute(XMLStreamReader xml, String name) {
        String value = xml.getAttributeValue(null, name);
        if (value == null) {
            throw error("<" + xml.getLocalName() + "> lacks the attribute " + name);
        }
        return value;
    }

    private RefusedException error(String problem) {
        return Failures.at(file.name, "line", line, problem);
    }
}
