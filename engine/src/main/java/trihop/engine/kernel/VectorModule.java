package trihop.engine.kernel;

/** Gets at the Vector API without linking against it, since the JVM may have started without it. */
final class VectorModule {
    /** {@code auto}, {@code off}, or a width in bits to use from the start. */
    static final String PROPERTY = "trihop.vectors";

    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    static boolean isAutomatic() {
        return System.getProperty(PROPERTY, "auto").equals("auto");
    }

    static boolean isForced() {
        return Integer.getInteger(PROPERTY) != null;
    }

    /**
     * Library users pass --add-modules. That flag prints a notice and slows every start, so the command line's manifest
     * instead exports the JDK's own on-demand loader. With neither, this returns false.
     */
    static boolean load() {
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

    /** For {@code XKernels}, a new {@code VectorXKernels}. */
    static <K> K kernels(Class<K> family) {
        try {
            Class<?> form = Class.forName(family.getPackageName() + ".Vector" + family.getSimpleName());
            return family.cast(form.getDeclaredConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector kernels are missing", e);
        }
    }
}
