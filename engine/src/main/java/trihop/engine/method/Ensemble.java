package trihop.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.kernel.Panel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Halves;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/** The plain sum of ten scores, as in the benchmark. Their scales differ so much that pa rules it. */
final class Ensemble implements Scorer {
    private static final List<Method> MEMBERS = List.of(
            Cn.METHOD,
            Jc.METHOD,
            Aa.METHOD,
            Ra.METHOD,
            Katz.METHOD,
            Rwr.METHOD,
            SimRank.METHOD,
            Act.METHOD,
            Sim.METHOD,
            Pa.METHOD);

    static final Method METHOD = new Method(
            "ensemble",
            "The plain sum of cn, jc, pa, aa, ra, katz, rwr, simrank, act and sim",
            "Wang et al. 2023",
            "that of its members",
            Set.of(Method.Trait.CANDIDATES_ONLY),
            Method.parametersOf(MEMBERS),
            Ensemble::new);

    private final Network unweighted;
    private final List<Scorer> members = new ArrayList<>();

    private Ensemble(Network network, Parameters parameters, Workers workers) {
        unweighted = network.withoutWeights();
        try {
            MEMBERS.forEach(method -> members.add(method.prepareAsMember(unweighted, parameters, workers)));
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    /** Those of sim, the only member that has any. */
    @Override
    public @Nullable Halves halves() {
        return members.get(MEMBERS.indexOf(Sim.METHOD)).halves();
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        List<Supplier<Filler>> newFillers =
                members.stream().map(member -> member.against(targets)).toList();
        return () -> new Filler() {
            private final List<Filler> fillers =
                    newFillers.stream().map(Supplier::get).toList();
            private final Panel term = new Panel(Tile.ROWS);

            @Override
            public void begin(Sources sources) {
                fillers.forEach(filler -> filler.begin(sources));
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                scores.clearFrom(0);
                for (Filler filler : fillers) {
                    filler.fill(tile, term);
                    scores.add(term, tile.rowCount());
                }
            }
        };
    }

    @Override
    public void close() {
        members.forEach(Scorer::close);
        unweighted.close();
    }
}
