package trihop.engine.internal.kernel;

/** The leaf loop that intersects bitsets. Like {@link SparseKernels}, it gives the same result in every form. */
public interface BitKernels {
    /** Bitsets are stored in groups of this many: the first word of each, then the second of each, and so on. */
    int GROUP = 32;

    /** Where a bitset's word lies, if each has {@code length} words. */
    static int place(int bitset, int word, int length) {
        return (bitset / GROUP * length + word) * GROUP + bitset % GROUP;
    }

    static BitKernels current() {
        return KernelFamilies.BIT.current();
    }

    /**
     * Sets counts[i] to the number of bits that {@code set} shares with stored bitset i, for i from {@code from} to {@code to}.
     * It may do so for the rest of their groups too.
     */
    void countShared(int[] set, int[] stored, int from, int to, int[] counts);
}
