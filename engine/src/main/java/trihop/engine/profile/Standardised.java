package trihop.engine.profile;

import trihop.engine.sweep.Workers;

/** The matrices made from a table once each row is centred and of length 1. A missing value is 0 in all of them. */
enum Standardised {
    VALUES,
    SQUARES,
    PRESENCE;

    ProfileMatrix of(double[][] profiles, int conditions, Workers workers) {
        ProfileMatrix matrix = new ProfileMatrix(profiles.length, conditions, workers);

        try {
            workers.run("Centring", profiles.length, false, () -> {
                float[] row = new float[conditions];
                return protein -> {
                    convert(profiles[protein], row);
                    matrix.setProfile(protein, row);
                };
            });
            return matrix;
        } catch (RuntimeException | Error e) {
            matrix.close();
            throw e;
        }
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
