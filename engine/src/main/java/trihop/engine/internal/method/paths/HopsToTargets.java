package trihop.engine.internal.method.paths;

import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.TwoHops;

/** The second and third hops toward some targets. Only their partners can be third, so a few targets cost little. */
final class HopsToTargets {
    /** The protein in each row of the panel that the second hop fills and the last one reads. */
    final int[] thirds;

    final SparseMatrix second;
    final SparseMatrix last;

    HopsToTargets(SparseMatrix second, SparseMatrix last, int[] targets) {
        // Leaving out columns costs a copy of the matrices, which only a short list of targets repays.
        thirds = targets.length > last.rowCount() / 4 ? Ascending.upTo(last.rowCount()) : last.columnsOf(targets);
        this.second = second.keepColumns(thirds);
        this.last = last.equals(second) ? this.second : last.keepColumns(thirds);
    }

    TwoHops twoHops(SparseMatrix first) {
        return new TwoHops(first, second, thirds.length);
    }
}
