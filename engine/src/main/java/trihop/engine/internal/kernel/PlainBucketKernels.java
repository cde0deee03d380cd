package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

final class PlainBucketKernels implements BucketKernels {
    @Override
    public int listAbove(
            Panel scores, int count, float floor, int low, int high, int[] level, int[] above, int[] list, int size) {
        for (int row = 0; row < count; row++) {
            long lanes = compareRow(scores.cells, Panel.offset(row), floor);
            level[row] = above[row] & (int) (lanes >>> LANES);
            above[row] &= (int) lanes;
            size = listRow(scores.cells, Panel.offset(row), above[row], low, high, list, size);
        }
        KernelFamilies.BUCKET.count(4L * count * LANES);
        return size;
    }

    private static long compareRow(float[] cells, int first, float floor) {
        long lanes = 0;
        for (int lane = 0; lane < LANES; lane++) {
            float score = cells[first + lane];
            if (score > floor) {
                lanes |= 1L << lane;
            } else if (score == floor) {
                lanes |= 1L << (LANES + lane);
            }
        }
        return lanes;
    }

    private static int listRow(float[] cells, int first, int lanes, int low, int high, int[] list, int size) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int bits = BucketKernels.sortable(cells[first + Integer.numberOfTrailingZeros(rest)]);
            list[size++] = Math.min(Math.max(bits, low), high);
        }
        return size;
    }
}
