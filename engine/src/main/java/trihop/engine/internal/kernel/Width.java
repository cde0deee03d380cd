package trihop.engine.internal.kernel;

import jdk.incubator.vector.VectorShape;

/** The one vector width of all kernels: the hardware's, unless the property fixes it. */
final class Width {
    static final VectorShape SHAPE = VectorShape.forBitSize(Integer.getInteger(
            VectorModule.PROPERTY, Math.min(512, VectorShape.preferredShape().vectorBitSize())));

    static final int BITS = SHAPE.vectorBitSize();

    private Width() {}
}
