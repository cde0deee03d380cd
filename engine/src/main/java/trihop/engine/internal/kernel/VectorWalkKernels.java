package trihop.engine.internal.kernel;

import static jdk.incubator.vector.VectorOperators.GT;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

final class VectorWalkKernels implements WalkKernels {
    private static final VectorSpecies<Double> DOUBLES = VectorSpecies.of(double.class, Width.SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Width.SHAPE);
    private static final int LENGTH = DOUBLES.length();

    /** Four vectors hide the latency of an add, but a 512-bit row has only two. */
    private static final boolean FOUR = 4 * LENGTH <= LANES;

    /** On x86, C2 has no instructions for a mask of two doubles, and falls back on Java that is 50 times slower. */
    private static final boolean MASKS = LENGTH > 2;

    private static final int STRIDE = (FOUR ? 4 : 2) * LENGTH;

    private static final int FIRST = WalkKernels.offset(0);

    @Override
    public void flow(
            SparseMatrix matrix, double[] shares, double occupied, double empty, double[] next, double[] totals) {
        double[] sums = alignedRow();
        double[] contacts = alignedRow();
        // With so many vectors in registers, the buffers' checks cost more than copying the rows.
        RowWindow window = new RowWindow(matrix);
        for (int row = 0, rows = matrix.rowCount(); row < rows; row++) {
            window.moveTo(row);
            for (int lane = 0; lane < LANES; lane += STRIDE) {
                if (matrix.isOnes()) {
                    gatherOnes(window, row, shares, lane, next, contacts);
                } else {
                    gather(window, row, shares, lane, next, contacts);
                }
            }
            if (matrix.isOnes()) {
                convertCounts(contacts);
            }
            resist(WalkKernels.offset(row), shares, contacts, occupied, empty, next, sums);
        }
        System.arraycopy(sums, FIRST, totals, 0, LANES);
    }

    private static void gather(
            RowWindow window, int row, double[] shares, int lane, double[] inflows, double[] contacts) {
        int[] columns = window.columns;
        float[] values = window.values;
        DoubleVector zero = DoubleVector.zero(DOUBLES);
        DoubleVector f0 = zero, f1 = zero, f2 = zero, f3 = zero, c0 = zero, c1 = zero, c2 = zero, c3 = zero;
        for (int entry = window.from, end = window.to; entry < end; entry++) {
            int at = WalkKernels.offset(columns[entry]) + lane;
            DoubleVector weight = DoubleVector.broadcast(DOUBLES, (double) values[entry]);
            DoubleVector share = load(shares, at);
            f0 = weight.fma(share, f0);
            c0 = c0.add(wherePositive(share, weight));
            share = load(shares, at + LENGTH);
            f1 = weight.fma(share, f1);
            c1 = c1.add(wherePositive(share, weight));
            if (FOUR) {
                share = load(shares, at + 2 * LENGTH);
                f2 = weight.fma(share, f2);
                c2 = c2.add(wherePositive(share, weight));
                share = load(shares, at + 3 * LENGTH);
                f3 = weight.fma(share, f3);
                c3 = c3.add(wherePositive(share, weight));
            }
        }
        int to = WalkKernels.offset(row) + lane;
        f0.intoArray(inflows, to);
        c0.intoArray(contacts, FIRST + lane);
        f1.intoArray(inflows, to + LENGTH);
        c1.intoArray(contacts, FIRST + lane + LENGTH);
        if (FOUR) {
            f2.intoArray(inflows, to + 2 * LENGTH);
            c2.intoArray(contacts, FIRST + lane + 2 * LENGTH);
            f3.intoArray(inflows, to + 3 * LENGTH);
            c3.intoArray(contacts, FIRST + lane + 3 * LENGTH);
        }
    }

    /**
     * The same bits without weights, in two thirds of the time. A share's upper half is a positive int unless the share is 0, so
     * the lesser of that and 1 counts it.
     */
    private static void gatherOnes(
            RowWindow window, int row, double[] shares, int lane, double[] inflows, double[] contacts) {
        int[] columns = window.columns;
        IntVector one = IntVector.broadcast(INTS, 1);
        DoubleVector f0 = DoubleVector.zero(DOUBLES), f1 = f0, f2 = f0, f3 = f0;
        IntVector c0 = IntVector.zero(INTS), c1 = c0, c2 = c0, c3 = c0;
        for (int entry = window.from, end = window.to; entry < end; entry++) {
            int at = WalkKernels.offset(columns[entry]) + lane;
            DoubleVector share = load(shares, at);
            f0 = f0.add(share);
            c0 = c0.add(share.reinterpretAsInts().min(one));
            share = load(shares, at + LENGTH);
            f1 = f1.add(share);
            c1 = c1.add(share.reinterpretAsInts().min(one));
            if (FOUR) {
                share = load(shares, at + 2 * LENGTH);
                f2 = f2.add(share);
                c2 = c2.add(share.reinterpretAsInts().min(one));
                share = load(shares, at + 3 * LENGTH);
                f3 = f3.add(share);
                c3 = c3.add(share.reinterpretAsInts().min(one));
            }
        }
        int to = WalkKernels.offset(row) + lane;
        f0.intoArray(inflows, to);
        c0.reinterpretAsDoubles().intoArray(contacts, FIRST + lane);
        f1.intoArray(inflows, to + LENGTH);
        c1.reinterpretAsDoubles().intoArray(contacts, FIRST + lane + LENGTH);
        if (FOUR) {
            f2.intoArray(inflows, to + 2 * LENGTH);
            c2.reinterpretAsDoubles().intoArray(contacts, FIRST + lane + 2 * LENGTH);
            f3.intoArray(inflows, to + 3 * LENGTH);
            c3.reinterpretAsDoubles().intoArray(contacts, FIRST + lane + 3 * LENGTH);
        }
    }

    /** Turns the counts in the upper halves into doubles: put below the leading 1 of 2⁵², a count is added to that number. */
    private static void convertCounts(double[] contacts) {
        for (int cell = FIRST; cell < FIRST + LANES; cell += LENGTH) {
            load(contacts, cell)
                    .reinterpretAsLongs()
                    .lanewise(VectorOperators.LSHR, Integer.SIZE)
                    .or(Double.doubleToRawLongBits(0x1p52))
                    .reinterpretAsDoubles()
                    .sub(0x1p52)
                    .intoArray(contacts, cell);
        }
    }

    private static void resist(
            int first,
            double[] shares,
            double[] contacts,
            double occupied,
            double empty,
            double[] next,
            double[] totals) {
        DoubleVector zero = DoubleVector.zero(DOUBLES);
        for (int lane = 0; lane < LANES; lane += LENGTH) {
            DoubleVector isOccupied = wherePositive(load(shares, first + lane), DoubleVector.broadcast(DOUBLES, 1.0));
            DoubleVector resistance =
                    isOccupied.mul(occupied).sub(isOccupied.sub(1.0).mul(empty));
            DoubleVector rest =
                    load(next, first + lane).sub(load(contacts, FIRST + lane).mul(resistance));
            rest = MASKS ? zero.blend(rest, rest.compare(GT, zero)) : rest.max(zero);
            rest.intoArray(next, first + lane);
            load(totals, FIRST + lane).add(rest).intoArray(totals, FIRST + lane);
        }
    }

    @Override
    public void settle(double[] degrees, double[] scales, double[] shares, double[] next, double[] changes) {
        double[] sums = alignedRow();
        for (int row = 0; row < degrees.length; row++) {
            settleRow(WalkKernels.offset(row), degrees[row], scales, shares, next, sums);
        }
        System.arraycopy(sums, FIRST, changes, 0, LANES);
    }

    private static void settleRow(
            int first, double degree, double[] scales, double[] shares, double[] next, double[] changes) {
        DoubleVector degrees = DoubleVector.broadcast(DOUBLES, degree);
        DoubleVector inverse = DoubleVector.broadcast(DOUBLES, 1 / degree);
        for (int lane = 0; lane < LANES; lane += LENGTH) {
            DoubleVector mass = load(next, first + lane).mul(load(scales, lane));
            load(changes, FIRST + lane)
                    .add(mass.sub(load(shares, first + lane).mul(degrees)).abs())
                    .intoArray(changes, FIRST + lane);
            mass.mul(inverse).intoArray(next, first + lane);
        }
    }

    /** The value, which is at most 2, in the lanes whose share is not 0; and 0 in the others. */
    private static DoubleVector wherePositive(DoubleVector share, DoubleVector value) {
        // Kept under the 35 bytes that the launcher lets C2 inline.
        return MASKS ? masked(share, value) : share.mul(Double.MAX_VALUE).min(value);
    }

    private static DoubleVector masked(DoubleVector share, DoubleVector value) {
        DoubleVector zero = DoubleVector.zero(DOUBLES);
        return zero.blend(value, share.compare(GT, zero));
    }

    // A value that straddles two cache lines is slow to read back just after it was stored.
    private static double[] alignedRow() {
        return new double[WalkKernels.offset(1)];
    }

    private static DoubleVector load(double[] array, int index) {
        return DoubleVector.fromArray(DOUBLES, array, index);
    }
}
