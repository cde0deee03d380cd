package trihop.io.pairs;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;

/** The nodes and edges of a GraphML file. No DTD is read and no entity expanded. */
final class Graphml {
    /**
     * @param ids a node's identifier, or an edge's two
     * @param data by the name of its key
     */
    record Element(List<String> ids, Map<String, String> data, int line) {}

    final List<Element> nodes = new ArrayList<>();
    final List<Element> edges = new ArrayList<>();
    private final String file;
    private final Map<String, String> keyNames = new HashMap<>();
    /** By the kind of element that they are for, then by key. */
    private final Map<String, Map<String, String>> defaults = new HashMap<>();

    private final Deque<Element> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private String key = "";
    private String keyIsFor = "";
    private int line = 1;

    Graphml(String file, InputStream in) throws IOException {
        this.file = file;
        InputFactoryImpl factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            read(factory.createXMLStreamReader(in));
        } catch (UncheckedStreamException e) {
            throw damaged((XMLStreamException) Objects.requireNonNull(e.getCause()));
        } catch (XMLStreamException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw damaged(e);
        }
    }

    private RefusedException damaged(XMLStreamException e) {
        line = Math.max(line, e.getLocation() == null ? 1 : e.getLocation().getLineNumber());
        return error("the XML is damaged: "
                + String.valueOf(e.getMessage()).lines().findFirst().orElse("").replaceAll("\\p{Cc}", "?"));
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
        text.setLength(0);
        switch (xml.getLocalName()) {
            case "key" -> {
                key = Objects.toString(xml.getAttributeValue(null, "attr.name"), attribute(xml, "id"));
                keyIsFor = Objects.toString(xml.getAttributeValue(null, "for"), "all");
                keyNames.put(attribute(xml, "id"), key);
            }
            case "node" -> begin(nodes, List.of(attribute(xml, "id")));
            case "edge" -> begin(edges, List.of(attribute(xml, "source"), attribute(xml, "target")));
            case "data" -> key = keyNames.computeIfAbsent(attribute(xml, "key"), undeclared -> undeclared);
            case "hyperedge" -> throw error("a hyperedge is no pair of proteins");
            default -> {}
        }
    }

    private void begin(List<Element> elements, List<String> ids) {
        elements.add(new Element(ids, new HashMap<>(2), line));
        open.push(elements.getLast());
    }

    private void end(String tag) {
        if (tag.equals("node") || tag.equals("edge")) {
            Map<String, String> data = open.pop().data();
            for (String kind : List.of(tag, "all")) {
                defaults.getOrDefault(kind, Map.of()).forEach(data::putIfAbsent);
            }
        } else if (tag.equals("default")) {
            defaults.computeIfAbsent(keyIsFor, kind -> new HashMap<>())
                    .put(key, text.toString().strip());
        } else if (!open.isEmpty() && (tag.equals("data") || tag.equals("NodeLabel"))) {
            // yEd keeps a node's name in its drawing.
            open.getFirst()
                    .data()
                    .putIfAbsent(
                            tag.equals("data") ? key : "label", text.toString().strip());
        }
        text.setLength(0);
    }

    private String attribute(XMLStreamReader xml, String name) {
        String value = xml.getAttributeValue(null, name);
        if (value == null) {
            throw error("<" + xml.getLocalName() + "> lacks the attribute " + name);
        }
        return value;
    }

    private RefusedException error(String problem) {
        return new RefusedException(file + ", line " + line + ": " + problem);
    }
}
