package trihop.engine.internal.linalg;

import java.util.function.BiConsumer;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.sweep.Workers;

/**
 * A symmetric matrix, as far as {@link SubspaceIteration} needs to know it.
 *
 * @param guessOfLowest of the eigenvalues; one that is too high costs a few rounds
 * @param product sets its second panel to the matrix times the first; several threads may call it
 */
record SymmetricOperator(int order, double guessOfLowest, BiConsumer<Panel, Panel> product) {
    static SymmetricOperator of(SparseMatrix matrix, double guessOfLowest) {
        int[] everyRow = Ascending.upTo(matrix.rowCount());
        return new SymmetricOperator(
                everyRow.length,
                guessOfLowest,
                (in, out) -> SparseKernels.current().gather(matrix, everyRow, 0, everyRow.length, in, out));
    }

    static SymmetricOperator of(DenseMatrix matrix, Workers workers) {
        return new SymmetricOperator(matrix.rows, 0, (in, out) -> Products.multiply(matrix, in, workers, out));
    }

    void multiply(Panel in, Panel out) {
        product.accept(in, out);
    }
}
