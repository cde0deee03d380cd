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
            Rnm.METHOD,
            Katz.METHOD,
            Rwr.METHOD,
            SimRank.METHOD,
            Act.METHOD,
            Gga.METHOD,
            Mds.METHOD,
            Ensemble.METHOD,
            Sbm.METHOD,
            Nnmf.METHOD,
            Spc.METHOD,
            Glee.METHOD,
            Rws.METHOD,
            Pearson.METHOD);

    private Methods() {}

    public static List<Method> all() {
        return ALL;
    }

    /** The method of this name, in any letter case, or a stack such as {@code mean:rnm+mps-t}. */
    public static Method named(String name) {
        if (name.contains(":")) {
            return Stack.named(name);
        }
        for (Method method : ALL) {
            if (method.name().equalsIgnoreCase(name.equalsIgnoreCase("ect") ? "act" : name)) {
                return method;
            }
        }
        throw new RefusedException("unknown method '" + name + "'; choose from "
                + String.join(", ", ALL.stream().map(Method::name).toList()));
    }
}
