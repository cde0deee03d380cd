package trihop.engine.internal.method.profiles;

import trihop.engine.internal.kernel.SparseMatrix;

/** The rules of a random walk with resistance (Lei and Ruan 2013), as the authors' program applies them. */
final class Walk {
    static final int MAX_ROUNDS = 500;

    /** A + I. */
    final SparseMatrix looped;

    final double[] degrees;

    /** The resistance on each contact at a protein that the walk occupies, and at one that it does not. */
    final double occupied;

    final double empty;

    /** A walk ends with the first round that moves no more mass than this. */
    final double tau;

    Walk(SparseMatrix looped, double epsilon, double beta, double tau) {
        this.looped = looped;
        degrees = looped.rowSums();
        occupied = epsilon;
        empty = epsilon + beta;
        this.tau = tau;
    }

    int proteins() {
        return degrees.length;
    }
}
