package trihop.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import trihop.engine.internal.method.profiles.Detections;
import trihop.engine.internal.method.profiles.ProfileCorrelation;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairTest;

/**
 * Measurements of proteins under the same conditions, such as expression or co-fractionation. To correlate them, give a
 * predictor {@link #network()} and {@link #pearson()}.
 */
public final class ProfileTable {
    /** Keeps sums of squares within float64. */
    private static final double MAX_VALUE = 1e100;

    private static final int MIN_SHARED = 5;

    private final int conditions;
    private final Map<String, double[]> rows = new LinkedHashMap<>();
    private long missingCells;
    private long zeros;
    private boolean hasNegatives;
    private boolean hasRowOfMostlyZeros;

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
        int ownZeros = 0;
        for (double value : values) {
            missingCells += Double.isNaN(value) ? 1 : 0;
            ownZeros += value == 0 ? 1 : 0;
            hasNegatives |= value < 0;
        }
        zeros += ownZeros;
        hasRowOfMostlyZeros |= 2 * ownZeros > conditions;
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

    /**
     * Whether 0 says that a protein was not detected, as in many tables of intensities. It does if most values are 0; or if
     * most of one row's are, among more than five conditions, and no value is negative.
     */
    public boolean zerosAreGaps() {
        return 2 * zeros > (long) rows.size() * conditions - missingCells
                || (hasRowOfMostlyZeros && !hasNegatives && conditions > MIN_SHARED);
    }

    /** Whether some pairs may share fewer conditions than others. */
    public boolean hasGaps() {
        return missingCells > 0 || zerosAreGaps();
    }

    /** Five, or all conditions if there are fewer. Two shared conditions always correlate ±1. */
    public int defaultMinShared() {
        return Math.min(MIN_SHARED, conditions);
    }

    /** {@link #pearson(int)} with the {@link #defaultMinShared()}. */
    public Method pearson() {
        return pearson(defaultMinShared());
    }

    /**
     * Correlates two proteins over the conditions that both have. Where that is undefined, the score is 0. A ranked list
     * leaves out the pairs that share fewer than {@code minShared} conditions.
     */
    public Method pearson(int minShared) {
        if (minShared > conditions) {
            throw new RefusedException(
                    "no pair can share " + minShared + " conditions, since the table has " + conditions);
        }
        return new Method(
                "pearson",
                "The correlation of two rows of a table",
                "Pearson 1895",
                "n^2 x conditions",
                Set.of(),
                (network, parameters, workers) -> ProfileCorrelation.ofRows(
                        byProtein(network), conditions, missingCells > 0, sharing(minShared, network), workers));
    }

    /** Counts the conditions that two proteins both have. Zeros do not count if {@link #zerosAreGaps()}. */
    public Method shared() {
        return new Method(
                "shared",
                "The number of conditions that two rows share",
                "",
                "n^2",
                Set.of(),
                (network, parameters, workers) -> detections(network).scorer());
    }

    /** Holds for the pairs of the {@link #network()} whose {@link #shared()} is at least {@code minShared}. */
    public PairTest sharing(int minShared, Network network) {
        if (!hasGaps()) {
            return (x, y) -> minShared <= conditions;
        }
        Detections detections = detections(network);
        return (x, y) -> detections.shared(x, y) >= minShared;
    }

    private Detections detections(Network network) {
        return new Detections(byProtein(network), conditions, zerosAreGaps());
    }

    private double[][] byProtein(Network network) {
        double[][] profiles = new double[network.proteinCount()][];
        double[] absent = new double[conditions];
        Arrays.fill(absent, Double.NaN);
        Arrays.setAll(profiles, protein -> rows.getOrDefault(network.names().of(protein), absent));
        return profiles;
    }
}
