package trihop.engine.internal.sweep;

import java.util.BitSet;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;

/** Three hops toward some targets. Only their partners can be third, so a few targets cost little. */
public final class HopsToTargets {
    /** The first two hops, to the targets and their partners. */
    public final PartialProduct twoHops;
    /** The targets' rows of the last hop. Rows and columns are numbered by their places in {@link #twoHops}. */
    public final SparseMatrix last;

    public HopsToTargets(SparseMatrix first, SparseMatrix second, SparseMatrix last, int sourceCount, int[] targets) {
        // The partners of many targets are nearly all proteins.
        int[] thirds =
                PartialProduct.areFew(last, targets) ? withPartners(last, targets) : Ascending.upTo(last.rowCount());
        twoHops = new PartialProduct(first, second, sourceCount, thirds);
        this.last = twoHops.isWhole() ? last : last.keepRows(targets, thirds.length, twoHops::place);
    }

    private static int[] withPartners(SparseMatrix a, int[] proteins) {
        BitSet all = a.columnsOf(proteins);
        for (int protein : proteins) {
            all.set(protein);
        }
        return Ascending.of(all);
    }
}
