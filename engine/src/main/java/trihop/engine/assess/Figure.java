package trihop.engine.assess;

import java.util.Arrays;
import java.util.Locale;

/**
 * One result of an assessment. A value or an error that does not exist is NaN.
 *
 * @param standardError of the mean, as if the pairs were independent
 * @param count the pairs or proteins that it covers
 */
public record Figure(Section section, String group, String measure, double value, double standardError, long count) {
    public enum Section {
        /** The edges before and after, and those kept, added, removed and random. */
        EDGES,
        /** Stretches of a ranked list. */
        RANKS,
        /** The clusters before and after, and the pairs within them. */
        CLUSTERS,
        /** Proteins by their number of partners. */
        DEGREES;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The measure that only counts a group's edges or clusters. */
    public static final String SIZE = "size";

    /** Of the values that are not NaN. */
    static Figure mean(Section section, String group, String measure, double[] values) {
        double[] known =
                Arrays.stream(values).filter(value -> !Double.isNaN(value)).toArray();
        double mean = Arrays.stream(known).sum() / known.length;
        double squares = Arrays.stream(known)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Figure(
                section,
                group,
                measure,
                mean,
                known.length < 2 ? Double.NaN : Math.sqrt(squares / (known.length - 1) / known.length),
                known.length);
    }

    static Figure size(Section section, String group, int size) {
        return new Figure(section, group, SIZE, size, Double.NaN, size);
    }
}
