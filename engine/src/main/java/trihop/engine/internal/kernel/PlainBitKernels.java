package trihop.engine.internal.kernel;

import java.util.Arrays;

final class PlainBitKernels implements BitKernels {
    @Override
    public void countShared(int[] set, int[] stored, int from, int to, int[] counts) {
        Arrays.fill(counts, from, to, 0);
        for (int word = 0; word < set.length; word++) {
            for (int first = from, end; set[word] != 0 && first < to; first = end) {
                end = Math.min(to, (first / GROUP + 1) * GROUP);
                addWord(set[word], stored, BitKernels.place(first, word, set.length) - first, first, end, counts);
            }
        }
        KernelFamilies.BIT.count((long) set.length * (to - from));
    }

    private static void addWord(int bits, int[] stored, int shift, int from, int to, int[] counts) {
        for (int i = from; i < to; i++) {
            counts[i] += Integer.bitCount(bits & stored[shift + i]);
        }
    }
}
