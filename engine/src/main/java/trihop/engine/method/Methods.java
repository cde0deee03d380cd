package trihop.engine.method;

import java.util.List;
import trihop.engine.RefusedException;
import trihop.engine.internal.method.combined.Ensemble;
import trihop.engine.internal.method.combined.Stack;
import trihop.engine.internal.method.diffusion.Act;
import trihop.engine.internal.method.diffusion.Gga;
import trihop.engine.internal.method.diffusion.Katz;
import trihop.engine.internal.method.diffusion.Rwr;
import trihop.engine.internal.method.diffusion.SimRank;
import trihop.engine.internal.method.factors.Ease;
import trihop.engine.internal.method.factors.Glee;
import trihop.engine.internal.method.factors.Mds;
import trihop.engine.internal.method.factors.Nnmf;
import trihop.engine.internal.method.factors.Rnm;
import trihop.engine.internal.method.factors.Sbm;
import trihop.engine.internal.method.factors.Spc;
import trihop.engine.internal.method.learned.Learned;
import trihop.engine.internal.method.neighbours.Aa;
import trihop.engine.internal.method.neighbours.Cn;
import trihop.engine.internal.method.neighbours.Cra;
import trihop.engine.internal.method.neighbours.Jc;
import trihop.engine.internal.method.neighbours.Pa;
import trihop.engine.internal.method.neighbours.Pearson;
import trihop.engine.internal.method.neighbours.Ra;
import trihop.engine.internal.method.paths.A3;
import trihop.engine.internal.method.paths.L3;
import trihop.engine.internal.method.paths.MpsBt;
import trihop.engine.internal.method.paths.MpsT;
import trihop.engine.internal.method.paths.Sim;
import trihop.engine.internal.method.profiles.Rws;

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
            return Stack.named(name, Methods::named);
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
