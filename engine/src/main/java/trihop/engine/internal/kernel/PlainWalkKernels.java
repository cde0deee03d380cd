package trihop.engine.internal.kernel;

import java.util.Arrays;

final class PlainWalkKernels implements WalkKernels {
    @Override
    public void flow(
            SparseMatrix matrix, double[] shares, double occupied, double empty, double[] next, double[] totals) {
        Arrays.fill(totals, 0);
        RowWindow window = new RowWindow(matrix);
        for (int row = 0, rows = matrix.rowCount(); row < rows; row++) {
            window.moveTo(row);
            for (int lane = 0; lane < LANES; lane++) {
                int at = WalkKernels.offset(row) + lane;
                next[at] = flowInLane(window, shares, lane, shares[at] > 0 ? occupied : empty);
                totals[lane] += next[at];
            }
        }
        KernelFamilies.WALK.count((long) LANES * matrix.entryCount());
    }

    private static double flowInLane(RowWindow row, double[] shares, int lane, double resistance) {
        int[] columns = row.columns;
        float[] values = row.values;
        double inflow = 0;
        double contact = 0;
        for (int entry = row.from, end = row.to; entry < end; entry++) {
            double share = shares[WalkKernels.offset(columns[entry]) + lane];
            double weight = values[entry];
            inflow = Math.fma(weight, share, inflow);
            // 1 for a positive share and 0 for none, without a branch that would be mispredicted half the time.
            contact += weight * (int) (-Double.doubleToRawLongBits(share) >>> 63);
        }
        return WalkKernels.remainder(inflow, contact, resistance);
    }

    @Override
    public void settle(double[] degrees, double[] scales, double[] shares, double[] next, double[] changes) {
        Arrays.fill(changes, 0);
        for (int row = 0; row < degrees.length; row++) {
            double inverse = 1 / degrees[row];
            for (int lane = 0; lane < LANES; lane++) {
                int at = WalkKernels.offset(row) + lane;
                double mass = next[at] * scales[lane];
                changes[lane] += Math.abs(mass - shares[at] * degrees[row]);
                next[at] = mass * inverse;
            }
        }
    }
}
