package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

final class PlainBucketKernels implements BucketKernels {
    @Override
    public void locate(
            Panel scores, int count, float floor, int low, int high, int[] level, int[] above, int[] clamped) {
        for (int row = 0; row < count; row++) {
            long lanes = locateRow(scores.cells, Panel.offset(row), floor, low, high, clamped);
            level[row] = (int) (lanes >>> LANES);
            above[row] = (int) lanes;
        }
        KernelFamilies.BUCKET.count(4L * count * LANES);
    }

    private static long locateRow(float[] cells, int first, float floor, int low, int high, int[] clamped) {
        long lanes = 0;
        for (int lane = 0; lane < LANES; lane++) {
            float score = cells[first + lane];
            if (score > floor) {
                lanes |= 1L << lane;
                clamped[first + lane] = Math.min(Math.max(BucketKernels.sortable(score), low), high);
            } else if (score == floor) {
                lanes |= 1L << (LANES + lane);
            }
        }
        return lanes;
    }
}
