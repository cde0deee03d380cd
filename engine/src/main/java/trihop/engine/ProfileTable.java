package trihop.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.profile.Correlation;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * Measurements of proteins under the same conditions, such as expression or co-fractionation. To correlate them, give a
 * predictor {@link #network()} and {@link #pearson()}.
 */
public final class ProfileTable {
    /** Keeps sums of squares within float64. */
    private static final double MAX_VALUE = 1e100;

    private final int conditions;
    private final Map<String, double[]> rows = new LinkedHashMap<>();
    private long missingCells;

    public ProfileTable(int conditions) {
        if (conditions < 2) {
            throw new RefusedException("a correlation needs at least two columns of numbers");
        }
        this.conditions = conditions;
    }

    /** NaN marks a missing value. */
    public ProfileTable add(String protein, double... values) {
        if (values.length != conditions) {
            throw new IllegalArgumentException("a profile must have " + conditions + " values");
        }
        if (rows.containsKey(protein)) {
            throw new RefusedException("the protein '" + protein + "' has a second row");
        }
        for (double value : values) {
            if (Math.abs(value) > MAX_VALUE) {
                throw new RefusedException("the value " + value + " lies beyond 1e100");
            }
        }
        rows.put(protein, values.clone());
        for (double value : values) {
            missingCells += Double.isNaN(value) ? 1 : 0;
        }
        return this;
    }

    /** By protein. The arrays are shared: never write. */
    public Map<String, double[]> profiles() {
        return Collections.unmodifiableMap(rows);
    }

    public int proteinCount() {
        return rows.size();
    }

    public int conditionCount() {
        return conditions;
    }

    public long missingCellCount() {
        return missingCells;
    }

    /** The proteins with no edges, so that every pair is a candidate. The caller closes it. */
    public Network network() {
        NetworkBuilder builder = Network.builder();
        rows.keySet().forEach(builder::protein);
        return builder.build();
    }

    /** Correlates two proteins over the conditions that both have. Where that is undefined, the score is 0. */
    public Method pearson() {
        return new Method(
                "pearson",
                "The correlation of two rows of a table",
                "Pearson 1895",
                "n^2 x conditions",
                Set.of(),
                (network, parameters, workers) -> prepare(network, workers));
    }

    private Scorer prepare(Network network, Workers workers) {
        double[][] profiles = new double[network.proteinCount()][];
        double[] absent = new double[conditions];
        Arrays.fill(absent, Double.NaN);
        Arrays.setAll(profiles, protein -> rows.getOrDefault(network.names().of(protein), absent));
        return Correlation.ofRows(profiles, conditions, missingCells > 0, workers);
    }
}
