package trihop.engine.method;

import java.util.List;
import trihop.engine.RefusedException;

/** The registry: help, validation and the list of methods all come from here. */
public final class Methods {
    private static final List<Method> ALL = List.of(
            Learned.METHOD,
            L3.METHOD,
            A3.METHOD,
            MpsT.METHOD,
            MpsBt.METHOD,
            Sim.METHOD,
            Cn.METHOD,
            Jc.METHOD,
            Aa.METHOD,
            Ra.METHOD,
            Cra.METHOD,
            Pa.METHOD,
            Ease.METHOD,
            Rws.METHOD,
            Pearson.METHOD);

    private Methods() {}

    public static List<Method> all() {
        return ALL;
    }

    /** The method of this name, in any letter case. */
    public static Method named(String name) {
        for (Method method : ALL) {
            if (method.name().equalsIgnoreCase(name)) {
                return method;
            }
        }
        throw new RefusedException("unknown method '" + name + "'; choose from "
                + String.join(", ", ALL.stream().map(Method::name).toList()));
    }
}
