package trihop.io.graph;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import trihop.engine.network.NetworkBuilder;
import trihop.io.table.Cells;
import trihop.io.table.InputFile;
import trihop.io.table.Row;
import trihop.io.table.RowReader;
import trihop.io.table.Syntax;

/** Reads Pajek's .net files: numbered vertices, then edges or arcs as pairs, as lists or as a matrix. */
final class PajekGraph {
    private final RowReader rows;
    private final Graph graph = new Graph("Pajek", false);
    private String section = "";
    private int rowInSection;

    /** Of a network of two modes, whose matrix has a row for each of these and a column for each other vertex. */
    private int firstMode;

    private PajekGraph(RowReader rows) {
        this.rows = rows;
    }

    static Graph read(InputFile file) {
        PajekGraph reader = new PajekGraph(file.rows(Syntax.BLANKS.withQuotes().withComments('%')));
        for (Row row; (row = reader.rows.next()) != null && reader.read(row); ) {
            reader.rowInSection++;
        }
        return reader.graph;
    }

    /** Returns false where a project file goes on to something other than its first network. */
    private boolean read(Row row) {
        if (row.cell(0).startsWith("*")) {
            section = row.cell(0).toLowerCase(Locale.ROOT);
            rowInSection = -1;
            if (section.equals("*vertices") && graph.nodes.isEmpty()) {
                firstMode = row.width() > 2 ? whole(row, 2, 0, NetworkBuilder.MAX_PROTEINS) : 0;
                IntStream.rangeClosed(1, whole(row, 1, 0, NetworkBuilder.MAX_PROTEINS))
                        .forEach(number -> graph.nodes.add(new Graph.Element(row.line(), Integer.toString(number))));
                return true;
            }
            return graph.nodes.isEmpty() || section.matches("\\*((edges|arcs)(list)?|matrix)");
        }
        switch (section) {
            case "*vertices" -> vertex(row, 0).data().put("label", row.cell(1));
            case "*edges", "*arcs" ->
                addEdge(row, vertex(row, 0), vertex(row, 1), Cells.isNumber(row.cell(2)) ? row.cell(2) : "1");
            case "*edgeslist", "*arcslist" ->
                IntStream.range(1, row.width()).forEach(cell -> addEdge(row, vertex(row, 0), vertex(row, cell), "1"));
            case "*matrix" -> readMatrixRow(row);
            default ->
                throw rows.error(row.line(), "expected Pajek's *Vertices, but found " + Cells.quote(row.cell(0)));
        }
        return true;
    }

    private void readMatrixRow(Row row) {
        if (rowInSection >= graph.nodes.size() || firstMode + row.width() != graph.nodes.size()) {
            throw rows.error(row.line(), "the matrix does not have the size that *Vertices gives");
        }
        for (int cell = 0; cell < row.width(); cell++) {
            if (Cells.number(row.cell(cell)) != 0) {
                addEdge(row, graph.nodes.get(rowInSection), graph.nodes.get(firstMode + cell), row.cell(cell));
            }
        }
    }

    private void addEdge(Row row, Graph.Element source, Graph.Element target, String weight) {
        graph.edges.add(new Graph.Element(
                List.of(source.ids().getFirst(), target.ids().getFirst()), Map.of("weight", weight), row.line()));
    }

    private Graph.Element vertex(Row row, int cell) {
        return graph.nodes.get(whole(row, cell, 1, graph.nodes.size()) - 1);
    }

    private int whole(Row row, int cell, int least, int most) {
        return (int) rows.wholeNumber(row, cell, least, most, least == 0 ? "the number of vertices" : "a vertex");
    }
}
