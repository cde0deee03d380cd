package trihop.engine.kernel;

import static trihop.engine.kernel.Panel.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorDenseKernels implements DenseKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Width.SHAPE);
    private static final int LENGTH = FLOATS.length();

    @Override
    public void multiplyAdd(float[] targets, Panel sources, int depth, Panel out, int firstRow) {
        for (int lane = 0; lane < LANES; lane += 2 * LENGTH) {
            multiplyTwoVectors(
                    targets, sources.cells, Panel.offset(0) + lane, depth, out.cells, Panel.offset(firstRow) + lane);
        }
    }

    // Spelled out, because a vector that is passed to a method or kept in an array may be boxed.
    private static void multiplyTwoVectors(float[] targets, float[] sources, int from, int depth, float[] out, int to) {
        FloatVector a0 = FloatVector.zero(FLOATS), a1 = a0, a2 = a0, a3 = a0, a4 = a0, a5 = a0;
        FloatVector b0 = a0, b1 = a0, b2 = a0, b3 = a0, b4 = a0, b5 = a0;
        for (int k = 0; k < depth; k++) {
            FloatVector left = FloatVector.fromArray(FLOATS, sources, from + k * LANES);
            FloatVector right = FloatVector.fromArray(FLOATS, sources, from + k * LANES + LENGTH);
            FloatVector target = FloatVector.broadcast(FLOATS, targets[k]);
            a0 = target.fma(left, a0);
            b0 = target.fma(right, b0);
            target = FloatVector.broadcast(FLOATS, targets[k + DEPTH]);
            a1 = target.fma(left, a1);
            b1 = target.fma(right, b1);
            target = FloatVector.broadcast(FLOATS, targets[k + 2 * DEPTH]);
            a2 = target.fma(left, a2);
            b2 = target.fma(right, b2);
            target = FloatVector.broadcast(FLOATS, targets[k + 3 * DEPTH]);
            a3 = target.fma(left, a3);
            b3 = target.fma(right, b3);
            target = FloatVector.broadcast(FLOATS, targets[k + 4 * DEPTH]);
            a4 = target.fma(left, a4);
            b4 = target.fma(right, b4);
            target = FloatVector.broadcast(FLOATS, targets[k + 5 * DEPTH]);
            a5 = target.fma(left, a5);
            b5 = target.fma(right, b5);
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
        to += LANES;
        a4.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
        b4.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
        to += LANES;
        a5.add(FloatVector.fromArray(FLOATS, out, to)).intoArray(out, to);
        b5.add(FloatVector.fromArray(FLOATS, out, to + LENGTH)).intoArray(out, to + LENGTH);
    }
}
