package trihop.engine.assess;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.engine.cluster.Complexes;

/**
 * The outside sources, by the protein numbers of a {@link Change}.
 *
 * @param similarities what should be high within a complex: GO similarity and co-expression
 * @param screens each from {@link Measure#foundIn}
 */
public record Evidence(
        List<Measure> similarities,
        @Nullable BitSet essential,
        @Nullable Complexes complexes,
        List<Measure> screens) {
    List<Measure> measures(int proteins) {
        List<Measure> measures = new ArrayList<>(similarities);
        if (essential != null) {
            measures.add(Measure.coEssential(essential));
        }
        if (complexes != null) {
            measures.addAll(Measure.ofComplexes(complexes, proteins));
        }
        measures.addAll(screens);
        return measures;
    }
}
