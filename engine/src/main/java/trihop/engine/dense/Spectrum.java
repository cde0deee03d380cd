package trihop.engine.dense;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.BreadthFirst;
import trihop.engine.kernel.SparseMatrix;

/**
 * The largest eigenvalues of a symmetric matrix, descending, and an eigenvector for each as a column.
 */
public final class Spectrum {
    /** Eigenvalues that float32 cannot tell apart go by the order of their components. */
    private static final int COMPARED_BITS = 16;

    public final float[] values;
    public final Matrix vectors;

    private record Eigenpair(float value, IntList members, Matrix vectors, int column) {}

    private Spectrum(List<Eigenpair> pairs, int order, Arena arena) {
        values = new float[pairs.size()];
        vectors = new Matrix(arena, order, pairs.size());
        for (int i = 0; i < values.length; i++) {
            Eigenpair pair = pairs.get(i);
            values[i] = pair.value;
            for (int row = 0; row < pair.members.size(); row++) {
                vectors.set(pair.members.getInt(row), i, pair.vectors.get(row, pair.column));
            }
        }
    }

    /** Reads the lower triangle of a matrix and spoils it, so it may ask for that matrix again. */
    public static Spectrum largest(Supplier<Matrix> matrix, int order, int count, Lapack lapack, Arena arena) {
        return new Spectrum(decompose(matrix, Ascending.upTo(order), count, lapack, arena), order, arena);
    }

    /**
     * Takes the connected components one by one, so that each vector is exactly 0 outside its own.
     *
     * @param purpose for the message if the memory is short
     */
    public static Spectrum largest(SparseMatrix matrix, int count, String purpose, Lapack lapack, Arena arena) {
        List<int[]> components = BreadthFirst.components(matrix);
        int order = matrix.rowCount();
        int giant =
                components.stream().mapToInt(members -> members.length).max().orElse(0);
        long squares = components.stream()
                .mapToLong(members -> Matrix.bytes(members.length, members.length))
                .sum();
        Lapack.requireRoom(giant, squares + 2 * Matrix.bytes(order, Math.min(count, order)), purpose);
        try (Arena scratch = Arena.ofConfined()) {
            List<Eigenpair> pairs = new ArrayList<>();
            int[] places = new int[order];
            for (int[] members : components) {
                pairs.addAll(decompose(() -> block(matrix, members, places, scratch), members, count, lapack, scratch));
            }
            if (count >= order) {
                pairs.sort(Comparator.comparingDouble(pair -> -pair.value));
            } else {
                double unit = Math.scalb(
                        pairs.stream().mapToDouble(Eigenpair::value).max().orElse(0) + Float.MIN_NORMAL,
                        -COMPARED_BITS);
                pairs.sort(Comparator.comparingLong(pair -> -Math.round(pair.value / unit)));
            }
            return new Spectrum(pairs.subList(0, Math.min(count, order)), order, arena);
        }
    }

    /** A point for each row: its entries of the eigenvectors, each times a function of the eigenvalue. */
    public float[][] points(DoubleUnaryOperator scale) {
        float[][] points = new float[vectors.rows][values.length];
        for (int i = 0; i < values.length; i++) {
            double factor = scale.applyAsDouble(values[i]);
            for (int row = 0; row < points.length; row++) {
                points[row][i] = (float) (factor * vectors.get(row, i));
            }
        }
        return points;
    }

    /** Sets the lower triangle of {@code out} to this function of the matrix. */
    public void compose(DoubleUnaryOperator function, Lapack lapack, Matrix scratch, Matrix out) {
        scratch.scaleColumns(vectors, i -> function.applyAsDouble(values[i]));
        lapack.multiplySymmetric(scratch, vectors, out);
    }

    private static Matrix block(SparseMatrix matrix, int[] members, int[] places, Arena arena) {
        Matrix block = new Matrix(arena, members.length, members.length);
        for (int place = 0; place < members.length; place++) {
            int row = members[place];
            places[row] = place;
            for (int entry = matrix.offsets[row], end = matrix.entryFrom(row, row + 1); entry < end; entry++) {
                block.set(place, places[matrix.columns[entry]], matrix.values[entry]);
            }
        }
        return block;
    }

    private static List<Eigenpair> decompose(
            Supplier<Matrix> block, int[] members, int count, Lapack lapack, Arena arena) {
        if (count < members.length) {
            Matrix vectors = new Matrix(arena, members.length, count);
            float[] values = lapack.decomposeLargest(block.get(), vectors);
            if (values.length == count) {
                return descending(values, members, vectors);
            }
        }
        Matrix vectors = block.get();
        return descending(lapack.decompose(vectors), members, vectors).subList(0, Math.min(count, members.length));
    }

    private static List<Eigenpair> descending(float[] values, int[] members, Matrix vectors) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> new Eigenpair(values[i], IntArrayList.wrap(members), vectors, i))
                .toList()
                .reversed();
    }
}
