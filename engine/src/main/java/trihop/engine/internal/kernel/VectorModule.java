package trihop.engine.internal.kernel;

import org.jspecify.annotations.Nullable;

/** Gets at the Vector API without linking against it, since the JVM may have started without it. */
public final class VectorModule {
    /** {@code auto}, {@code off}, or a width in bits to use from the start. */
    static final String PROPERTY = "trihop.vectors";

    private static final String NAME = "jdk.incubator.vector";

    private static volatile boolean deferred;

    private VectorModule() {}

    /** Has the kernels start on plain loops. It counts only before their first use, and if the property fixes nothing. */
    public static void defer() {
        deferred = true;
    }

    static boolean isDeferred() {
        return deferred && System.getProperty(PROPERTY, "auto").equals("auto");
    }

    /**
     * Library users pass --add-modules. That flag prints a notice and slows every start, so the command line's manifest
     * instead exports the JDK's own on-demand loader. With neither, this returns false.
     */
    private static boolean load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            return true;
        } catch (ReflectiveOperationException notExported) {
            return false;
        }
    }

    /** For {@code XKernels}, a new {@code VectorXKernels}; null if vectors are off or the module is missing. */
    static <K> @Nullable K kernels(Class<K> family) {
        if ("off".equals(System.getProperty(PROPERTY)) || !load()) {
            return null;
        }
        try {
            Class<?> form = Class.forName(family.getPackageName() + ".Vector" + family.getSimpleName());
            return family.cast(form.getDeclaredConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector kernels are missing", e);
        }
    }
}
