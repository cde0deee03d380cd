package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

import trihop.engine.internal.kernel.Panel;

/**
 * A polynomial that keeps the eigenvalues from {@code lower} to {@code cut} within ±1, and grows faster above them than any other
 * of its degree.
 */
record ChebyshevFilter(double lower, double cut, int degree) {
    /** Higher degrees would gather too much rounding error. */
    private static final int MAX_DEGREE = 100;
    /** The least share of the spectrum between the cut and the wanted eigenvalues, without which a repeated one would stall. */
    private static final double LEAST_GAP = 5e-4;
    /** Far within float32, even when squared. */
    private static final double MAX_GAIN = 1e12;
    /** If the first vector gained more on the others, their rounding errors would turn them into copies of it. */
    private static final double MAX_SPREAD = 1e7;
    /** An estimate of the lowest eigenvalue lies above it. */
    private static final double MARGIN = 0.1;

    /** The filter that changes nothing. {@code lower} need only be a guess at the lowest eigenvalue. */
    static ChebyshevFilter identity(double lower) {
        return new ChebyshevFilter(lower, lower + 1, 0);
    }

    /**
     * The filter for the next round of an iteration. An eigenvalue below {@link #lower} grows too, so it soon shows among the
     * estimates, and later filters take it in.
     *
     * @param estimates of the largest eigenvalues, descending, of which the first {@code wanted} count
     * @param gain how much the last wanted one has yet to gain on the unwanted
     * @param round counts from 0
     */
    ChebyshevFilter next(float[] estimates, int wanted, double gain, int round) {
        int end = estimates.length;
        double least = Math.min(lower, estimates[end - 1] - MARGIN * Math.abs(estimates[end - 1]));
        while (end > wanted && estimates[end - 1] < lower) {
            end--;
        }
        double last = estimates[wanted - 1];
        double width = Math.max(last - least, LEAST_GAP * (estimates[0] - least)) + Float.MIN_NORMAL;
        double nextCut = Math.min(estimates[end - 1], last - LEAST_GAP * width);
        ChebyshevFilter step = new ChebyshevFilter(Math.min(least, nextCut - width / 2), nextCut, 1);
        double fastest = step.growth(estimates[0]);
        // The purer the first vectors are, the less of them the others have, and the more they may gain on the others.
        double spread = Math.min(MAX_SPREAD, 10 * StrictMath.pow(30, round));
        double safe = Math.min(
                StrictMath.log(spread) / Math.max(1e-9, fastest - step.growth(last)),
                StrictMath.log(MAX_GAIN) / fastest);
        double enough = Math.ceil(StrictMath.log(2 * gain) / step.growth(last));
        // The degree rises gradually, because the first estimates may be far from the ends of the spectrum.
        int most = Math.clamp(4L * degree, 2, MAX_DEGREE);
        return new ChebyshevFilter(
                step.lower, nextCut, Math.clamp((long) Math.min(safe, enough), round == 0 ? 2 : 1, most));
    }

    /** The logarithm of what each degree multiplies an eigenvalue above the cut by. */
    private double growth(double value) {
        double x = (2 * value - cut - lower) / (cut - lower);
        return StrictMath.log(x + Math.sqrt(x * x - 1));
    }

    /**
     * Filters some vectors by the three-term recurrence.
     *
     * @param panels the vectors, their product with the matrix, and a spare; the first two are so again afterwards
     */
    void apply(SymmetricOperator matrix, Panel[] panels) {
        float scale = (float) (2 / (cut - lower));
        float shift = (float) (-(cut + lower) / (cut - lower));
        for (int step = 0; step < degree; step++) {
            Panel current = panels[0];
            Panel next = panels[1];
            Panel previous = step == 0 ? current : panels[2];
            int factor = step == 0 ? 1 : 2;
            for (int row = 0; row < matrix.order(); row += LANES) {
                combine(
                        next.cells,
                        factor * scale,
                        current.cells,
                        factor * shift,
                        previous.cells,
                        1 - factor,
                        Panel.offset(row),
                        Panel.offset(Math.min(matrix.order(), row + LANES)));
            }
            panels[1] = panels[2];
            panels[0] = next;
            panels[2] = current;
            matrix.multiply(panels[0], panels[1]);
        }
    }

    private static void combine(float[] x, float a, float[] y, float b, float[] z, float c, int from, int to) {
        for (int cell = from; cell < to; cell++) {
            x[cell] = a * x[cell] + b * y[cell] + c * z[cell];
        }
    }
}
