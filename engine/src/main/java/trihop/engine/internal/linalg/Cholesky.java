package trihop.engine.internal.linalg;

/** The Cholesky factor L of a small positive definite matrix L Lᵀ, in float64. */
final class Cholesky {
    private Cholesky() {}

    /** Returns L⁻¹, and spoils the matrix. It eliminates downward, and does the same to the identity. */
    static double[][] inverseFactor(double[][] matrix) {
        double[][] factor = new double[matrix.length][matrix.length];
        for (int k = 0; k < matrix.length; k++) {
            double pivot = matrix[k][k];
            if (!(pivot > 0)) {
                throw new ArithmeticException("a pivot is not positive");
            }
            factor[k][k] = 1;
            for (int i = k + 1; i < matrix.length; i++) {
                double multiple = matrix[i][k] / pivot;
                subtract(matrix[i], multiple, matrix[k]);
                subtract(factor[i], multiple, factor[k]);
            }
            for (int j = 0; j <= k; j++) {
                factor[k][j] /= Math.sqrt(pivot);
            }
        }
        return factor;
    }

    private static void subtract(double[] row, double factor, double[] other) {
        for (int j = 0; j < row.length; j++) {
            row[j] -= factor * other[j];
        }
    }
}
