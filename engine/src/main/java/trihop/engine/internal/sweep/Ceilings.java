package trihop.engine.internal.sweep;

import java.util.function.IntToDoubleFunction;
import trihop.engine.internal.kernel.SparseMatrix;

/** Helps to compute the upper limits that a {@link Bounds.Ceiling} returns. */
public final class Ceilings {
    private Ceilings() {}

    /** For each protein, the largest bound from it on, raised by the most that a float32 sum over its row can gain. */
    public static double[] fromEachOn(SparseMatrix rows, IntToDoubleFunction bound) {
        double[] ceilings = new double[rows.rowCount() + 1];
        for (int x = rows.rowCount() - 1; x >= 0; x--) {
            double rounding = Math.exp((rows.rowLength(x) + 4.0) * Math.ulp(1f));
            ceilings[x] = Math.max(ceilings[x + 1], bound.applyAsDouble(x) * rounding);
        }
        return ceilings;
    }
}
