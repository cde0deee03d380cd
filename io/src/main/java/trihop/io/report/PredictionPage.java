package trihop.io.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.io.Labels;
import trihop.io.write.Columns;

/** A list of pairs as a table, and its start as a drawing. */
public final class PredictionPage {
    /** More would make a browser slow. */
    private static final int MAX_ROWS = 5000;

    private static final int MAX_DRAWN = 500;

    record Protein(String protein, String label, int degree) {}

    private PredictionPage() {}

    public static byte[] html(String title, Network network, Labels labels, PairTable pairs, Columns columns) {
        Names names = network.names();
        Map<Integer, Integer> places = new LinkedHashMap<>();
        List<List<Integer>> drawn = new ArrayList<>();
        for (int row = 0; row < Math.min(MAX_DRAWN, pairs.size()); row++) {
            drawn.add(IntStream.of(pairs.sourceCodes()[row], pairs.targetCodes()[row])
                    .mapToObj(code -> places.computeIfAbsent(names.protein(code), protein -> places.size()))
                    .toList());
        }
        List<Protein> proteins = new ArrayList<>();
        List<List<Integer>> known = new ArrayList<>();
        places.forEach((protein, place) -> {
            proteins.add(new Protein(names.of(protein), labels.of(names.of(protein)), network.degree(protein)));
            for (int partner : network.neighbours(protein)) {
                if (places.getOrDefault(partner, -1) > place) {
                    known.add(List.of(place, places.get(partner)));
                }
            }
        });
        return Page.report(Page.Library.DRAWING, "prediction.js")
                .render(new TreeMap<>(Map.of(
                        "title", title,
                        "total", pairs.size(),
                        "columns", columns.labels(),
                        "rows",
                                IntStream.range(0, Math.min(MAX_ROWS, pairs.size()))
                                        .mapToObj(row -> columns.cells(pairs, row))
                                        .toList(),
                        "proteins", proteins,
                        "drawn", drawn,
                        "known", known)));
    }
}
