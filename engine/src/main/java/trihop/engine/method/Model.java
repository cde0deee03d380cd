package trihop.engine.method;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a {@linkplain Method.Trait#TRAINED trained} method learnt. Given back by {@link Parameters#withModel}, it yields the same
 * scores without training. It is immutable, and needs no open network.
 *
 * @param parameters those of the method, defaults included, in the order of their names
 * @param arrays the numbers that were learnt, in the order of their names
 */
public record Model(
        String method,
        Map<String, Double> parameters,
        long seed,
        TrainingNetwork trainedOn,
        Map<String, Array> arrays) {
    public Model {
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
        arrays = Collections.unmodifiableMap(new TreeMap<>(arrays));
    }

    /** A table of numbers. */
    public static final class Array {
        private final int rows;
        private final int columns;
        private final float[] values;

        /** @param values row after row */
        public Array(int rows, int columns, float[] values) {
            if (rows < 0 || columns < 0 || (long) rows * columns != values.length) {
                throw new IllegalArgumentException("the values do not fill " + rows + " rows of " + columns);
            }
            this.rows = rows;
            this.columns = columns;
            this.values = values.clone();
        }

        /** From rows of equal length. */
        public static Array of(float[]... rows) {
            int columns = rows.length == 0 ? 0 : rows[0].length;
            float[] values = new float[Math.multiplyExact(rows.length, columns)];
            for (int row = 0; row < rows.length; row++) {
                System.arraycopy(rows[row], 0, values, row * columns, columns);
            }
            return new Array(rows.length, columns, values);
        }

        public int rows() {
            return rows;
        }

        public int columns() {
            return columns;
        }

        public float[] row(int row) {
            return Arrays.copyOfRange(values, row * columns, (row + 1) * columns);
        }

        /** Row after row. */
        public float[] values() {
            return values.clone();
        }
    }
}
