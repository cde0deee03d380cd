package trihop.engine.profile;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import trihop.engine.RefusedException;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.sweep.Scorer;

/**
 * Measurements of proteins under the same conditions, such as expression or co-fractionation. To correlate them, give a
 * predictor {@link #network()} and {@link #pearson()}.
 */
public final class ProfileTable {
    private static final String REMEDY = "correlate fewer rows or columns, or use a machine with more memory";

    private final int conditions;
    private final Map<String, double[]> standardised = new LinkedHashMap<>();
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
        if (standardised.containsKey(protein)) {
            throw new RefusedException("the protein '" + protein + "' has a second row");
        }
        standardised.put(protein, standardise(values));
        for (double value : values) {
            missingCells += Double.isNaN(value) ? 1 : 0;
        }
        return this;
    }

    public int proteinCount() {
        return standardised.size();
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
        standardised.keySet().forEach(builder::protein);
        return builder.build();
    }

    /** Correlates two proteins over the conditions that both have. Where that is undefined, the score is 0. */
    public Method pearson() {
        return new Method(
                "pearson",
                "The correlation of two rows of a table",
                "Pearson 1895",
                "n^2 x conditions",
                (network, parameters, workers) -> prepare(network));
    }

    private Scorer prepare(Network network) {
        double[][] profiles = new double[network.proteinCount()][];
        double[] absent = new double[conditions];
        Arrays.fill(absent, Double.NaN);
        Arrays.setAll(
                profiles, protein -> standardised.getOrDefault(network.names().of(protein), absent));
        if (missingCells > 0) {
            return new PairwiseCorrelation(profiles, conditions);
        }
        return new Correlation(matrix(profiles, conditions, value -> value)) {
            @Override
            public float leastEvidence() {
                return -1;
            }
        };
    }

    /** A function of each value, with 0 for the missing ones. */
    static ProfileMatrix matrix(double[][] profiles, int conditions, DoubleUnaryOperator function) {
        ProfileMatrix matrix = new ProfileMatrix(profiles.length, conditions, REMEDY);
        float[] row = new float[conditions];
        for (int protein = 0; protein < profiles.length; protein++) {
            for (int k = 0; k < conditions; k++) {
                double value = profiles[protein][k];
                row[k] = Double.isNaN(value) ? 0 : (float) function.applyAsDouble(value);
            }
            matrix.setProfile(protein, row);
        }
        return matrix;
    }

    /** In float64, so that a large offset costs no accuracy later. A constant profile becomes exactly 0. */
    private static double[] standardise(double[] values) {
        double[] centred = values.clone();
        double origin = Double.NaN;
        double largest = 0;
        for (int k = 0; k < centred.length; k++) {
            if (Double.isInfinite(values[k])) {
                throw new RefusedException("a value is infinite");
            }
            origin = Double.isNaN(origin) ? values[k] : origin;
            centred[k] = values[k] / 2 - origin / 2;
            largest = Math.abs(centred[k]) > largest ? Math.abs(centred[k]) : largest;
        }
        double sum = 0;
        double squares = 0;
        int count = 0;
        for (int k = 0; k < centred.length && largest > 0; k++) {
            centred[k] /= largest;
            if (!Double.isNaN(centred[k])) {
                sum += centred[k];
                squares += centred[k] * centred[k];
                count++;
            }
        }
        double scale = Correlation.inverseSpread(sum, squares, count);
        for (int k = 0; k < centred.length && largest > 0; k++) {
            centred[k] = (centred[k] - sum / count) * scale;
        }
        return centred;
    }
}
