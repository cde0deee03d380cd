package trihop.engine.internal.kernel;

/**
 * One round of {@value #LANES} thresholded walks, in float64. A state has a row for each protein and a lane for each
 * walk, and holds <em>shares</em>: a walk's mass at a protein over that protein's degree. Like {@link SparseKernels},
 * these give the same bits in every form.
 */
public interface WalkKernels {
    int LANES = 16;

    /** Where a protein's row starts in a state; aligned like a {@link Panel}'s. */
    static int offset(int protein) {
        return 6 + protein * LANES;
    }

    /** The mass that stays at a protein: its inflow less the resistance on each contact, or nothing. */
    static double remainder(double inflow, double contact, double resistance) {
        double rest = inflow - contact * resistance;
        return rest > 0 ? rest : 0;
    }

    static WalkKernels current() {
        return KernelFamilies.WALK.current();
    }

    /**
     * Writes each protein's {@link #remainder} to {@code next}, and each lane's sum of them to {@code totals}. Inflow is
     * matrix × shares, contact is matrix × (shares &gt; 0), and the resistance is {@code occupied} or {@code empty}, as the
     * protein's own share is.
     */
    void flow(SparseMatrix matrix, double[] shares, double occupied, double empty, double[] next, double[] totals);

    /**
     * Scales each lane of {@code next} to masses and turns those into shares. Writes the L1 distance between each lane's
     * old and new masses to {@code changes}.
     */
    void settle(double[] degrees, double[] scales, double[] shares, double[] next, double[] changes);
}
