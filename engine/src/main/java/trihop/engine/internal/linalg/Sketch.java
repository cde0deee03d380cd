package trihop.engine.internal.linalg;

import java.lang.foreign.Arena;
import java.util.stream.IntStream;
import trihop.engine.sweep.Workers;

/**
 * Short stand-ins for long rows of length about 1 or less: their coordinates in the span of a sample of the rows (a Nyström
 * approximation), and the length of what that leaves out. By Cauchy–Schwarz, the product of two rows is at most that of their
 * coordinates plus that of those lengths.
 *
 * @param coordinates their products estimate those of the rows
 * @param withRests the same with the lengths as a last column; their products are upper bounds
 */
public record Sketch(DenseMatrix coordinates, DenseMatrix withRests) {
    /** Added to the diagonal of the sample's Gram matrix. It keeps the basis no longer than 1, though the sample's rows may be alike. */
    private static final double RIDGE = 3e-3;

    /** Added to each squared length that is left out. The rounding errors of float32 in a product are typically a hundredth of it. */
    private static final double SLACK = 5e-4;

    /**
     * The sketch of a matrix's rows.
     *
     * @param lengths of the rows
     * @param width of {@link #withRests}; at most the number of rows
     * @param arena has room for {@link #bytes}
     */
    public static Sketch of(DenseMatrix rows, float[] lengths, int width, Arena arena, Workers workers) {
        Sketch sketch =
                new Sketch(matrix(arena, rows.rows, width - 1, workers), matrix(arena, rows.rows, width, workers));
        try (Arena scratch = Arena.ofShared()) {
            sketch.findCoordinates(rows, scratch, workers);
        }
        workers.silent().run("", rows.rows, false, () -> {
            float[] cells = new float[width];
            return row -> sketch.addRest(row, lengths[row], cells);
        });
        return sketch;
    }

    /** The length of what the coordinates leave out of a row. */
    public float rest(int row) {
        return withRests.get(row, coordinates.columns);
    }

    /** With the scratch that making it takes. */
    public static long bytes(int rows, int columns, int width) {
        return 3 * DenseMatrix.bytes(rows, width) + DenseMatrix.bytes(width, columns + width);
    }

    private void findCoordinates(DenseMatrix rows, Arena scratch, Workers workers) {
        int rank = coordinates.columns;
        int[] sampled =
                IntStream.range(0, rank).map(i -> i * (rows.rows / rank)).toArray();
        DenseMatrix sample = matrix(scratch, rank, rows.columns, workers);
        float[] row = new float[rows.columns];
        for (int i = 0; i < rank; i++) {
            rows.getRow(sampled[i], row);
            sample.setRow(i, row);
        }
        DenseMatrix products = matrix(scratch, rows.rows, rank, workers);
        Products.multiply(rows, sample, workers, products::setCells);

        Products.multiply(products, whitening(products, sampled, scratch, workers), workers, coordinates::setCells);
    }

    /** Its rows combine the sample into nearly orthonormal vectors. */
    private static DenseMatrix whitening(DenseMatrix products, int[] sampled, Arena scratch, Workers workers) {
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
        DenseMatrix whitening = matrix(scratch, rank, rank, workers);
        for (int i = 0; i < rank; i++) {
            for (int j = 0; j < rank; j++) {
                row[j] = (float) factor[i][j];
            }
            whitening.setRow(i, row);
        }
        return whitening;
    }

    private void addRest(int row, double length, float[] cells) {
        coordinates.getRow(row, cells);
        cells[coordinates.columns] =
                (float) Math.sqrt(Math.max(0, length * length - Rows.sumOfSquares(cells, coordinates.columns)) + SLACK);
        withRests.setRow(row, cells);
    }

    private static DenseMatrix matrix(Arena arena, int rows, int columns, Workers workers) {
        return new DenseMatrix(arena, rows, columns, workers.silent());
    }
}
