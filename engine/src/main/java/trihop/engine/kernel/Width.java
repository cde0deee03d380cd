package trihop.engine.kernel;

import jdk.incubator.vector.VectorShape;

/** The one vector width of all kernels: the hardware's, unless the property fixes it. */
final class Width {
    static final VectorShape SHAPE = VectorShape.forBitSize(Integer.getInteger(
            VectorModule.PROPERTY, Math.min(512, VectorShape.preferredShape().vectorBitSize())));

    private Width() {}
}
