package trihop.engine.cluster;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import trihop.engine.internal.linalg.SparseRows;

/** A row of the squared flow while it is pruned. The limits are the defaults of van Dongen's program. */
final class FlowRow {
    static final float CUTOFF = 1e-4f;

    private static final int SELECTED = 1100;

    /** A row may keep this many entries if fewer would hold less than {@link #ENOUGH_MASS}. */
    private static final int RECOVERED = 1400;

    private static final double ENOUGH_MASS = 0.9;

    private final IntArrayList columns = new IntArrayList();
    private final FloatArrayList values = new FloatArrayList();
    private float[] sorted = {};

    void add(int column, float value) {
        columns.add(column);
        values.add(value);
    }

    void clear() {
        columns.clear();
        values.clear();
    }

    boolean lostTooMuch() {
        return values.size() < RECOVERED && sum(values.elements(), 0, values.size()) < ENOUGH_MASS;
    }

    void pruneAndInflate(double inflation) {
        int size = values.size();
        float[] shares = values.elements();
        if (size > SELECTED) {
            sorted = FloatArrays.ensureCapacity(sorted, size);
            System.arraycopy(shares, 0, sorted, 0, size);
            Arrays.sort(sorted, 0, size);
            int kept = sum(sorted, size - SELECTED, size) < ENOUGH_MASS ? Math.min(size, RECOVERED) : SELECTED;
            size = keepFrom(sorted[size - kept], RECOVERED);
        }
        // Relative to the largest, so that a high power leaves something.
        double largest = 0;
        for (int i = 0; i < size; i++) {
            largest = shares[i] > largest ? shares[i] : largest;
        }
        for (int i = 0; i < size; i++) {
            shares[i] = (float) Math.pow(shares[i] / largest, inflation);
        }
        // Unlike that program, once more: the entries that inflation pushes below the cutoff are a third of the work.
        size = keepFrom((float) (CUTOFF * sum(shares, 0, size)), size);
        double sum = sum(shares, 0, size);
        for (int i = 0; i < size; i++) {
            shares[i] = (float) (shares[i] / sum);
        }
    }

    void moveTo(SparseRows matrix) {
        matrix.addRow(columns, values);
        clear();
    }

    /** A tie at the bar stays whole, unless it is as vast as the leaves of a giant hub. */
    private int keepFrom(float bar, int ties) {
        int size = 0;
        for (int i = 0; i < values.size(); i++) {
            float value = values.getFloat(i);
            if (value > bar || (value == bar && ties-- > 0)) {
                columns.set(size, columns.getInt(i));
                values.set(size++, value);
            }
        }
        columns.size(size);
        values.size(size);
        return size;
    }

    private static double sum(float[] numbers, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += numbers[i];
        }
        return sum;
    }
}
