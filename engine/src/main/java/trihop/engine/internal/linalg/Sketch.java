package trihop.engine.internal.linalg;

import java.lang.foreign.Arena;
import java.util.stream.IntStream;
import trihop.engine.sweep.Workers;

/**
 * Short stand-ins for long rows of length at most 1: their coordinates in the span of a sample of the rows (a Nyström
 * approximation), and the length of what that leaves out. By Cauchy–Schwarz, the product of two rows is at most that of their
 * coordinates plus that of those lengths.
 *
 * @param coordinates their products estimate those of the rows
 * @param withRests the same with the lengths as a last column; their products are upper bounds
 */
public record Sketch(DenseMatrix coordinates, DenseMatrix withRests) {
    /** Added to the diagonal of the sample's Gram matrix. It keeps the basis no longer than 1, though the sample's rows may be alike. */
    private static final double RIDGE = 3e-3;

    /** Added to each squared length that is left out. It is over ten times what float32 was seen to lose. */
    private static final double SLACK = 5e-4;

    /** @param width of {@link #withRests}; at most the number of rows */
    public static Sketch of(DenseMatrix rows, int width, Workers workers) {
        int rank = width - 1;
        int[] sampled =
                IntStream.range(0, rank).map(i -> i * (rows.rows / rank)).toArray();
        DenseMatrix sample = matrix(rank, rows.columns, workers);
        float[] row = new float[rows.columns];
        for (int i = 0; i < rank; i++) {
            rows.getRow(sampled[i], row);
            sample.setRow(i, row);
        }
        DenseMatrix products = matrix(rows.rows, rank, workers);
        Products.multiply(rows, sample, workers, products::setCells);

        Sketch sketch = new Sketch(matrix(rows.rows, rank, workers), matrix(rows.rows, width, workers));
        Products.multiply(products, whitening(products, sampled, workers), workers, sketch.coordinates::setCells);
        workers.silent().run("", rows.rows, false, () -> {
            float[] cells = new float[width];
            return each -> sketch.addRest(each, cells);
        });
        return sketch;
    }

    /** Its rows combine the sample into nearly orthonormal vectors. */
    private static DenseMatrix whitening(DenseMatrix products, int[] sampled, Workers workers) {
        int rank = sampled.length;
        double[][] gram = new double[rank][rank];
        float[] row = new float[rank];
        for (int i = 0; i < rank; i++) {
            products.getRow(sampled[i], row);
            for (int j = 0; j < rank; j++) {
                gram[i][j] = row[j];
            }
            gram[i][i] += RIDGE;
        }
        double[][] factor = Cholesky.inverseFactor(gram);
        DenseMatrix whitening = matrix(rank, rank, workers);
        for (int i = 0; i < rank; i++) {
            for (int j = 0; j < rank; j++) {
                row[j] = (float) factor[i][j];
            }
            whitening.setRow(i, row);
        }
        return whitening;
    }

    private void addRest(int row, float[] cells) {
        coordinates.getRow(row, cells);
        cells[coordinates.columns] =
                (float) Math.sqrt(Math.max(0, 1 - Rows.sumOfSquares(cells, coordinates.columns)) + SLACK);
        withRests.setRow(row, cells);
    }

    private static DenseMatrix matrix(int rows, int columns, Workers workers) {
        return new DenseMatrix(Arena.ofAuto(), rows, columns, workers.silent());
    }
}
