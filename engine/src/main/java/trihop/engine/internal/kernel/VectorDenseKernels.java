package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorDenseKernels implements DenseKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Width.SHAPE);
    private static final int LENGTH = FLOATS.length();

    /** AVX-512 has registers for eight rows of two sums. With AVX2's sixteen, C2 spills above four, at half the speed. */
    private static final boolean EIGHT = LENGTH == 16;

    private static final int NEXT_VECTOR = DenseKernels.packed(0, LENGTH) - DenseKernels.packed(0, 0);

    @Override
    public void multiplyAdd(float[] targets, Panel sources, int depth, Panel out, int firstRow) {
        for (int lane = 0; lane < LANES; lane += 2 * LENGTH) {
            for (int row = 0; row < ROWS; row += EIGHT ? 8 : 4) {
                multiplyInRegisters(
                        targets,
                        row * DEPTH,
                        sources.cells,
                        DenseKernels.packed(0, lane),
                        depth,
                        out.cells,
                        Panel.offset(firstRow + row) + lane);
            }
        }
    }

    // Spelled out, because a vector that is passed to a method or kept in an array may be boxed. So may the
    // result of a helper, once C2 has inlined its fill.
    private static void multiplyInRegisters(
            float[] targets, int first, float[] sources, int from, int depth, float[] out, int to) {
        FloatVector a0 = FloatVector.zero(FLOATS), a1 = a0, a2 = a0, a3 = a0, a4 = a0, a5 = a0, a6 = a0, a7 = a0;
        FloatVector b0 = a0, b1 = a0, b2 = a0, b3 = a0, b4 = a0, b5 = a0, b6 = a0, b7 = a0;
        for (int k = 0; k < depth; k++) {
            FloatVector left = FloatVector.fromArray(FLOATS, sources, from + k * HALF);
            FloatVector right = FloatVector.fromArray(FLOATS, sources, from + k * HALF + NEXT_VECTOR);
            FloatVector target = FloatVector.broadcast(FLOATS, targets[first + k]);
            a0 = target.fma(left, a0);
            b0 = target.fma(right, b0);
            target = FloatVector.broadcast(FLOATS, targets[first + k + DEPTH]);
            a1 = target.fma(left, a1);
            b1 = target.fma(right, b1);
            target = FloatVector.broadcast(FLOATS, targets[first + k + 2 * DEPTH]);
            a2 = target.fma(left, a2);
            b2 = target.fma(right, b2);
            target = FloatVector.broadcast(FLOATS, targets[first + k + 3 * DEPTH]);
            a3 = target.fma(left, a3);
            b3 = target.fma(right, b3);
            if (EIGHT) {
                target = FloatVector.broadcast(FLOATS, targets[first + k + 4 * DEPTH]);
                a4 = target.fma(left, a4);
                b4 = target.fma(right, b4);
                target = FloatVector.broadcast(FLOATS, targets[first + k + 5 * DEPTH]);
                a5 = target.fma(left, a5);
                b5 = target.fma(right, b5);
                target = FloatVector.broadcast(FLOATS, targets[first + k + 6 * DEPTH]);
                a6 = target.fma(left, a6);
                b6 = target.fma(right, b6);
                target = FloatVector.broadcast(FLOATS, targets[first + k + 7 * DEPTH]);
                a7 = target.fma(left, a7);
                b7 = target.fma(right, b7);
            }
        }
        a0.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
        b0.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
        to += LANES;
        a1.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
        b1.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
        to += LANES;
        a2.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
        b2.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
        to += LANES;
        a3.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
        b3.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
        if (EIGHT) {
            to += LANES;
            a4.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
            b4.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
            to += LANES;
            a5.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
            b5.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
            to += LANES;
            a6.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
            b6.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
            to += LANES;
            a7.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
            b7.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
        }
    }
}
