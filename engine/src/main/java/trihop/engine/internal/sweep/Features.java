package trihop.engine.internal.sweep;

import java.util.List;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Panel;

/** Several values for each pair, computed a tile at a time, for a model to combine. */
@FunctionalInterface
public interface Features {
    /** Computes features on one thread. */
    interface Extractor extends PanelListener {
        /** A panel for each feature, valid until the next call. */
        Panel[] extract(Tile tile);
    }

    /** Turns features into scores, on one thread. */
    @FunctionalInterface
    interface Model {
        void combine(Tile tile, Panel[] features, Panel scores);
    }

    /** Prepares for one pass. The result makes an extractor for each thread. */
    Supplier<Extractor> against(Pass pass);

    /** A feature for each of any scores. */
    static Features of(List<TileScores> columns) {
        return pass -> {
            List<Supplier<Filler>> newFillers =
                    columns.stream().map(column -> column.against(pass)).toList();
            return () -> new FillerGroup(newFillers.stream().map(Supplier::get).toList());
        };
    }

    default TileScores combinedBy(Supplier<Model> newModel) {
        return pass -> {
            Supplier<Extractor> extractors = against(pass);
            return () -> combine(extractors.get(), newModel.get());
        };
    }

    /** One thread's filler. */
    static Filler combine(Extractor extractor, Model model) {
        return new CompositeFiller(List.of(extractor)) {
            @Override
            public void fill(Tile tile, Panel scores) {
                model.combine(tile, extractor.extract(tile), scores);
            }
        };
    }
}
