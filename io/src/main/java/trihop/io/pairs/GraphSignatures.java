package trihop.io.pairs;

import java.util.List;
import trihop.io.graph.MatrixMarket;
import trihop.io.table.InputFile;

/** Tells the formats that are no tables by how they start, and refuses by name those that are not read. */
final class GraphSignatures {
    private GraphSignatures() {}

    /** AUTO if the file has none of them. */
    static NetworkFormat of(InputFile file, List<String> lines) {
        String first = lines.isEmpty() ? "" : lines.getFirst();
        if (first.startsWith("<") && first.matches("(?is)<(\\?xml|!|graph|gexf|html).*")) {
            return NetworkFormat.GRAPHML;
        }
        if (first.startsWith("{") || (first.startsWith("[") && first.matches("(?s)\\[\\s*(\\{.*)?"))) {
            return NetworkFormat.CX2;
        }
        if (first.startsWith(">") && lines.size() > 1 && lines.get(1).matches("[A-Z*]{20,}")) {
            throw file.error(
                    "these are sequences in FASTA format, not pairs of proteins; --sequences takes such a file");
        }
        if (MatrixMarket.fits(file, lines)) {
            return NetworkFormat.MTX;
        }
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.regionMatches(true, 0, "*vertices", 0, "*vertices".length())) {
                return NetworkFormat.PAJEK;
            }
            if (line.startsWith("graph")
                    && (line + (i + 1 < lines.size() ? lines.get(i + 1) : "")).matches("graph\\s*\\[.*")) {
                return NetworkFormat.GML;
            }
            if (line.startsWith("p ") && line.matches("p [a-z]+ +\\d+ +\\d+")) {
                throw file.error(
                        "this is a DIMACS graph, whose nodes have no names; export the network as a table of edges or as GraphML");
            }
            if (line.endsWith("{") && line.matches("(strict )?(di)?graph\\b.*")) {
                throw file.error("this is a Graphviz drawing; export the network as a table of edges or as GraphML");
            }
        }
        return NetworkFormat.AUTO;
    }
}
