package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

final class VectorLayerKernels implements LayerKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Width.SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Width.SHAPE);
    private static final int LENGTH = FLOATS.length();

    @Override
    public void multiply(Panel a, Panel b, int rows, int depth, Finish finish, Panel out) {
        for (int row = 0; row < rows; row += ROWS) {
            for (int lane = 0; lane < LANES; lane += 2 * LENGTH) {
                multiplyInRegisters(a.cells, Panel.offset(row), b.cells, lane, depth, finish, out.cells);
            }
        }
    }

    // Spelled out, because a vector that is passed to a method or kept in an array may be boxed.
    private static void multiplyInRegisters(
            float[] a, int first, float[] b, int lane, int depth, Finish finish, float[] out) {
        FloatVector l0 = FloatVector.zero(FLOATS), l1 = l0, l2 = l0, l3 = l0, r0 = l0, r1 = l0, r2 = l0, r3 = l0;
        for (int k = 0; k < depth; k++) {
            FloatVector left = load(b, Panel.offset(k) + lane);
            FloatVector right = load(b, Panel.offset(k) + lane + LENGTH);
            FloatVector weight = FloatVector.broadcast(FLOATS, a[first + k]);
            l0 = weight.fma(left, l0);
            r0 = weight.fma(right, r0);
            weight = FloatVector.broadcast(FLOATS, a[first + k + LANES]);
            l1 = weight.fma(left, l1);
            r1 = weight.fma(right, r1);
            weight = FloatVector.broadcast(FLOATS, a[first + k + 2 * LANES]);
            l2 = weight.fma(left, l2);
            r2 = weight.fma(right, r2);
            weight = FloatVector.broadcast(FLOATS, a[first + k + 3 * LANES]);
            l3 = weight.fma(left, l3);
            r3 = weight.fma(right, r3);
        }
        int to = first + lane;
        if (finish == Finish.ADD) {
            l0.add(load(out, to)).intoArray(out, to);
            r0.add(load(out, to + LENGTH)).intoArray(out, to + LENGTH);
            l1.add(load(out, to + LANES)).intoArray(out, to + LANES);
            r1.add(load(out, to + LANES + LENGTH)).intoArray(out, to + LANES + LENGTH);
            l2.add(load(out, to + 2 * LANES)).intoArray(out, to + 2 * LANES);
            r2.add(load(out, to + 2 * LANES + LENGTH)).intoArray(out, to + 2 * LANES + LENGTH);
            l3.add(load(out, to + 3 * LANES)).intoArray(out, to + 3 * LANES);
            r3.add(load(out, to + 3 * LANES + LENGTH)).intoArray(out, to + 3 * LANES + LENGTH);
        } else {
            // A negative float is a negative int, and a maximum of ints is one instruction.
            IntVector floor = IntVector.broadcast(INTS, finish == Finish.RECTIFY ? 0 : Integer.MIN_VALUE);
            l0.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to);
            r0.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to + LENGTH);
            l1.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to + LANES);
            r1.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to + LANES + LENGTH);
            l2.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to + 2 * LANES);
            r2.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to + 2 * LANES + LENGTH);
            l3.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to + 3 * LANES);
            r3.reinterpretAsInts().max(floor).reinterpretAsFloats().intoArray(out, to + 3 * LANES + LENGTH);
        }
    }

    @Override
    public void squash(Panel[] inputs, int row, float[] scales, float[] gains, float[] offsets, Panel out) {
        for (int i = 0; i < LANES; i++) {
            squashRow(inputs[i].cells, Panel.offset(row), scales[i], gains[i], offsets[i], out.cells, Panel.offset(i));
        }
    }

    private static void squashRow(float[] in, int from, float scale, float gain, float offset, float[] out, int to) {
        FloatVector one = all(1);
        for (int lane = 0; lane < LANES; lane += LENGTH) {
            IntVector bits = load(in, from + lane)
                    .fma(all(scale), one)
                    .reinterpretAsInts()
                    .sub(IntVector.broadcast(INTS, ONE));
            FloatVector mantissa = ((FloatVector)
                            bits.and(IntVector.broadcast(INTS, MANTISSA)).convert(VectorOperators.I2F, 0))
                    .mul(all(UNIT));
            FloatVector rough = ((FloatVector) bits.convert(VectorOperators.I2F, 0)).mul(all(UNIT));
            mantissa.mul(all(BULGE))
                    .fma(one.sub(mantissa), rough)
                    .fma(all(gain), all(offset))
                    .intoArray(out, to + lane);
        }
    }

    @Override
    public void gate(Panel gradients, Panel activations) {
        FloatVector zero = FloatVector.zero(FLOATS);
        for (int cell = Panel.offset(0); cell < Panel.offset(LANES); cell += LENGTH) {
            zero.blend(
                            load(gradients.cells, cell),
                            load(activations.cells, cell).compare(VectorOperators.GT, zero))
                    .intoArray(gradients.cells, cell);
        }
    }

    private static FloatVector all(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }

    private static FloatVector load(float[] array, int index) {
        return FloatVector.fromArray(FLOATS, array, index);
    }
}
