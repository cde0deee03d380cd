/** Finds the protein–protein interactions that are missing from an interactome. */
module trihop.engine {
    requires it.unimi.dsi.fastutil.core;
    requires jdk.management;
    requires org.agrona;
    requires org.apache.commons.numbers.gamma;
    requires static jdk.incubator.vector;
    requires static org.bytedeco.javacpp;
    requires static org.bytedeco.openblas;
    requires static transitive org.jspecify;

    exports trihop.engine;
    exports trihop.engine.assess;
    exports trihop.engine.cluster;
    exports trihop.engine.evaluate;
    exports trihop.engine.method;
    exports trihop.engine.network;
    exports trihop.engine.select;
    exports trihop.engine.sweep;
}
