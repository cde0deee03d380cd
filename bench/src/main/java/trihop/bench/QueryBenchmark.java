package trihop.bench;

import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;

/** Small queries about random proteins, on a predictor that stays prepared, as a server's does. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
public class QueryBenchmark extends Tuned {
    /** A method, or {@code quick} for all the quick methods together. */
    @Param({"l3", "learned", "quick"})
    public String method;

    private final SplittableRandom random = new SplittableRandom(1);
    private Names names;
    private List<Method> methods;
    private Predictor predictor;
    private PairTable answer;

    @Setup
    public void prepare(NetworkState state) {
        names = state.network.names();
        methods = method.equals("quick")
                ? Methods.all().stream()
                        .filter(each -> each.is(Method.Trait.QUICK))
                        .toList()
                : List.of(Methods.named(method));
        predictor = new Predictor(state.network, methods, state.workers);
    }

    @Benchmark
    public void partnersOfBait() {
        String bait = names.of(random.nextInt(names.count()));
        answer = predictor.perProtein(20, Scope.baits(names, List.of(bait))).pairs();
    }

    @Benchmark
    public void onePair() {
        int x = random.nextInt(names.count());
        answer = predictor.pairs(new PairList().add(x, (x + random.nextInt(1, names.count())) % names.count()));
    }

    /** A learned model has no cheap oracle. But among pairs of every protein, which take no short cut, the scores must stay. */
    @TearDown(Level.Iteration)
    public void verify() {
        PairList pairs = answer.columns().proteinNumbers();
        for (int x = 1; x < names.count(); x++) {
            pairs.add(x - 1, x);
        }
        PairTable expected = predictor.pairs(pairs);
        for (int row = 0; row < answer.size(); row++) {
            for (int column = 0; column < methods.size(); column++) {
                RowOracle.require(
                        Float.compare(answer.score(row, column), expected.score(row, column)) == 0,
                        "a score depends on how it is asked for");
            }
        }
    }

    @TearDown
    public void close() {
        predictor.close();
    }
}
