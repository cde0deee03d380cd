package trihop.engine.internal.method.profiles;

import java.lang.foreign.Arena;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.sweep.Workers;

/** The matrices made from a table once each row is centred and of length 1. A missing value is 0 in all of them. */
enum Standardised {
    VALUES,
    SQUARES,
    PRESENCE;

    DenseMatrix of(double[][] profiles, int conditions, Arena arena, Workers workers) {
        DenseMatrix matrix = new DenseMatrix(arena, profiles.length, conditions, workers);
        workers.run("Centring", profiles.length, false, () -> {
            float[] row = new float[conditions];
            return protein -> {
                convert(profiles[protein], row);
                matrix.setRow(protein, row);
            };
        });
        return matrix;
    }

    /** In float64 and from the first value, so that a large offset costs no accuracy and a constant row becomes 0. */
    private void convert(double[] values, float[] row) {
        double origin = 0;
        double sum = 0;
        double squares = 0;
        int count = 0;
        for (double value : values) {
            if (!Double.isNaN(value)) {
                origin = count++ == 0 ? value : origin;
                sum += value - origin;
                squares += (value - origin) * (value - origin);
            }
        }
        double mean = sum / count;
        double scale = Correlation.inverseSpread(sum, squares, count);
        for (int k = 0; k < values.length; k++) {
            double z = (values[k] - origin - mean) * scale;
            row[k] = Double.isNaN(z) ? 0 : (float) (this == VALUES ? z : this == SQUARES ? z * z : 1);
        }
    }
}
