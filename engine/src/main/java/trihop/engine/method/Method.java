package trihop.engine.method;

import java.util.List;
import trihop.engine.network.Network;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * A way to score pairs, with what users need to choose it.
 *
 * @param cost what a sweep of all pairs takes, for n proteins and m edges
 */
public record Method(
        String name,
        String summary,
        String citation,
        String cost,
        List<Parameter> parameters,
        Preparation preparation) {
    /** A number that users may set. The description gives the default. */
    public record Parameter(String name, String description) {}

    /** The work done once for a network. It may run sweeps of its own. */
    @FunctionalInterface
    public interface Preparation {
        Scorer prepare(Network network, Parameters parameters, Workers workers);
    }

    public Method(String name, String summary, String citation, String cost, Preparation preparation) {
        this(name, summary, citation, cost, List.of(), preparation);
    }

    /** This method with some parameters set, each named {@code parameter} or {@code method.parameter}. */
    public Method with(Parameters settings) {
        return configure(List.of(this), settings).getFirst();
    }

    /** Gives each method the settings that it has a parameter for, and refuses those that none has. */
    public static List<Method> configure(List<Method> methods, Parameters settings) {
        settings.requireAmong(methods.stream()
                .flatMap(method -> method.parameters.stream()
                        .flatMap(each -> List.of(each.name, method.name + "." + each.name).stream()))
                .toList());
        return methods.stream()
                .map(method -> method.bound(settings.within(method.name)))
                .toList();
    }

    public Scorer prepare(Network network, Workers workers) {
        return preparation.prepare(network, Parameters.NONE, workers);
    }

    private Method bound(Parameters own) {
        return new Method(
                name,
                summary,
                citation,
                cost,
                parameters,
                (network, later, workers) -> preparation.prepare(network, own.overriddenBy(later), workers));
    }
}
