package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

final class PlainSetKernels implements SetKernels {
    @Override
    public void overUnion(Panel panel, int count, float[] laneSizes, float[] sizes, int[] sets, int from) {
        for (int row = 0; row < count; row++) {
            divideRow(panel.cells, Panel.offset(row), laneSizes, sizes[sets[from + row]]);
        }
        KernelFamilies.SET.count(2L * count * LANES);
    }

    private static void divideRow(float[] cells, int first, float[] laneSizes, float size) {
        for (int lane = 0; lane < LANES; lane++) {
            cells[first + lane] /= laneSizes[lane] + size - cells[first + lane];
        }
    }

    @Override
    public void gatherMax(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out) {
        RowWindow row = new RowWindow(matrix);
        long entries = 0;
        for (int i = 0; i < count; i++) {
            row.moveTo(rows[from + i]);
            for (int lane = 0; lane < LANES; lane += 4) {
                gatherFourLanes(row, panel.cells, Panel.offset(0) + lane, out.cells, Panel.offset(i) + lane);
            }
            entries += row.to - row.from + 1;
        }
        KernelFamilies.SET.count(2 * entries * LANES);
    }

    // Floats that are not negative sort as their bits do, and a maximum of ints has no NaN to look out for.
    private static void gatherFourLanes(RowWindow row, float[] cells, int first, float[] out, int to) {
        int[] columns = row.columns;
        int m0 = 0, m1 = 0, m2 = 0, m3 = 0;
        for (int entry = row.from, end = row.to; entry < end; entry++) {
            int at = first + columns[entry] * LANES;
            m0 = Math.max(m0, Float.floatToRawIntBits(cells[at]));
            m1 = Math.max(m1, Float.floatToRawIntBits(cells[at + 1]));
            m2 = Math.max(m2, Float.floatToRawIntBits(cells[at + 2]));
            m3 = Math.max(m3, Float.floatToRawIntBits(cells[at + 3]));
        }
        out[to] = Float.intBitsToFloat(m0);
        out[to + 1] = Float.intBitsToFloat(m1);
        out[to + 2] = Float.intBitsToFloat(m2);
        out[to + 3] = Float.intBitsToFloat(m3);
    }
}
