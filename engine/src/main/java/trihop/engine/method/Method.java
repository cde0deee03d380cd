package trihop.engine.method;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import trihop.engine.RefusedException;
import trihop.engine.internal.Internal;
import trihop.engine.internal.method.Preparation;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.network.Network;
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
        Set<Trait> traits,
        List<Parameter> parameters,
        Preparation preparation) {
    public enum Trait {
        /** It uses a network's weights. */
        WEIGHTED,
        /** It gives a known edge no score, because the edge's own presence would inflate it. */
        CANDIDATES_ONLY,
        /** It costs about one sweep and needs only the network, so comparisons include it by default. */
        QUICK,
        /** It needs {@link Parameters#sequences()}. */
        NEEDS_SEQUENCES,
        /** It fits a {@link Model}, which can be kept and used again. */
        TRAINED
    }

    /** A number that users may set. The description gives the default. */
    public record Parameter(String name, String description) {}

    @Internal
    public Method {}

    @Internal
    public Method(
            String name, String summary, String citation, String cost, Set<Trait> traits, Preparation preparation) {
        this(name, summary, citation, cost, traits, List.of(), preparation);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** This method with some parameters set, each named {@code parameter} or {@code method.parameter}. */
    public Method with(Parameters settings) {
        return configure(List.of(this), settings).getFirst();
    }

    /** Gives each method the settings that it has a parameter for, and refuses those that none has. Likewise for a model. */
    public static List<Method> configure(List<Method> methods, Parameters settings) {
        settings.requireAmong(methods.stream()
                .flatMap(method -> method.parameters.stream()
                        .flatMap(each -> Stream.of(
                                each.name.substring(each.name.lastIndexOf('.') + 1),
                                each.name,
                                method.name + "." + each.name)))
                .distinct()
                .toList());
        Model model = settings.model();
        if (model != null && methods.stream().noneMatch(method -> method.takes(model))) {
            List<String> names = methods.stream().map(Method::name).toList();
            throw new RefusedException("the model is for " + model.method() + ", not for " + String.join(" or ", names)
                    + (names.stream().anyMatch(name -> name.contains(":"))
                            ? "; a stack trains its members itself"
                            : ""));
        }
        return methods.stream()
                .map(method -> method.bound(settings.within(method.name)))
                .toList();
    }

    /** The model that this method was given, if any. */
    public Optional<Model> model() {
        return Optional.ofNullable(
                preparation instanceof Configured configured
                        ? configured.settings().model()
                        : null);
    }

    /** Refuses a job in which known edges compete. */
    public void requireScoresForEdges() {
        if (is(Trait.CANDIDATES_ONLY)) {
            throw new RefusedException(name
                    + " gives known edges no score, so it cannot rebuild a network; it can rank the unmapped pairs");
        }
    }

    public List<String> warningsOn(Network network) {
        return network.isWeighted() && !is(Trait.WEIGHTED) ? List.of(name + " ignores the weights") : List.of();
    }

    @Internal
    @Override
    public Preparation preparation() {
        return preparation;
    }

    @Internal
    public Scorer prepare(Network network, Workers workers) {
        return preparation.prepare(network, Parameters.NONE, workers);
    }

    private boolean takes(Model model) {
        return is(Trait.TRAINED) && name.equals(model.method());
    }

    private Method bound(Parameters own) {
        return new Method(name, summary, citation, cost, traits, parameters, Configured.of(preparation, own));
    }
}
