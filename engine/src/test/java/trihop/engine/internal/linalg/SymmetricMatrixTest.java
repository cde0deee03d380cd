package trihop.engine.internal.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.sweep.Workers;

class SymmetricMatrixTest {
    /** The inverse of (r^|i − j|) is tridiagonal. The orders lie on both sides of a block of pivots. */
    @ParameterizedTest
    @ValueSource(ints = {2, 33, 256, 300})
    void invertsTheKacMurdockSzegoMatrix(int order) {
        double r = 0.9;
        SymmetricMatrix matrix = new SymmetricMatrix(order, Workers.of(2));
        for (int i = 0; i < order; i++) {
            for (int j = 0; j <= i; j++) {
                matrix.set(i, j, (float) Math.pow(r, i - j));
            }
        }
        matrix.invertAndNegate(Workers.of(3));
        double worst = 0;
        for (int i = 0; i < order; i++) {
            for (int j = 0; j < order; j++) {
                double expected = i != j ? (Math.abs(i - j) == 1 ? -r : 0) : i == 0 || i == order - 1 ? 1 : 1 + r * r;
                worst = Math.max(worst, Math.abs(matrix.get(i, j) + expected / (1 - r * r)));
            }
        }
        assertThat(worst).isLessThan(1e-3);
    }
}
