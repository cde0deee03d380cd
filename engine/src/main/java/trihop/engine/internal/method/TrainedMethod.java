package trihop.engine.internal.method;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trihop.engine.RefusedException;
import trihop.engine.internal.learn.ModelArrays;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Model;
import trihop.engine.method.Parameters;
import trihop.engine.method.TrainingNetwork;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * A method in two steps: a fit gives named arrays, and a scorer is built from them. The scorer sees nothing else of the fit, so
 * a saved model scores exactly as a new one does.
 */
public final class TrainedMethod implements Preparation {
    @FunctionalInterface
    public interface Fit {
        Map<String, Model.Array> fit(Network network, Parameters parameters, Workers workers);
    }

    /** Users keep their models, so it must go on reading the arrays that any release has saved. */
    @FunctionalInterface
    public interface Scoring {
        /** The parameters have the values and the seed of the fit. */
        Scorer scorer(ModelArrays arrays, Network network, Parameters parameters, Workers workers);
    }

    private final String name;
    private final List<TypedParameter<?>> settable;
    private final Fit fit;
    private final Scoring scoring;

    private TrainedMethod(String name, List<TypedParameter<?>> settable, Fit fit, Scoring scoring) {
        this.name = name;
        this.settable = settable;
        this.fit = fit;
        this.scoring = scoring;
    }

    public static Method of(
            String name,
            String summary,
            String citation,
            String cost,
            Set<Method.Trait> traits,
            List<TypedParameter<?>> parameters,
            Fit fit,
            Scoring scoring) {
        Set<Method.Trait> all = EnumSet.of(Method.Trait.TRAINED);
        all.addAll(traits);
        return new Method(
                name,
                summary,
                citation,
                cost,
                Set.copyOf(all),
                parameters.stream().map(TypedParameter::listing).toList(),
                new TrainedMethod(name, parameters, fit, scoring));
    }

    @Override
    public Scorer prepare(Network network, Parameters parameters, Workers workers) {
        Model given = parameters.model();
        Model model = given == null ? train(network, parameters, workers) : checked(given, parameters);
        ModelArrays arrays = new ModelArrays(model, network);
        Parameters ofFit = parameters.withValues(model.parameters()).withSeed(model.seed());
        return scoring.scorer(arrays, network, ofFit, workers)
                .withWarnings(arrays.warnings())
                .withModel(model);
    }

    private Model train(Network network, Parameters parameters, Workers workers) {
        Map<String, Double> values = new HashMap<>();
        for (TypedParameter<?> parameter : settable) {
            parameter
                    .numberIn(parameters)
                    .ifPresent(value -> values.put(parameter.listing().name(), value));
        }
        Map<String, Model.Array> arrays = fit.fit(network, parameters, workers);
        return new Model(name, values, parameters.seedOrDefault(), TrainingNetwork.of(network), arrays);
    }

    /** A setting may repeat the model's, but not contradict it. */
    private Model checked(Model model, Parameters parameters) {
        List<String> known =
                settable.stream().map(parameter -> parameter.listing().name()).toList();
        for (String parameter : model.parameters().keySet()) {
            if (!known.contains(parameter)) {
                throw trainedWith("the parameter " + parameter + ", which this version of trihop lacks");
            }
        }
        for (String parameter : known) {
            Double wanted = parameters.values().get(parameter);
            Double used = model.parameters().get(parameter);
            if (wanted != null && !wanted.equals(used)) {
                throw trainedWith(
                        (used == null ? "the default " + parameter : parameter + "=" + TypedParameter.plain(used))
                                + ", not " + TypedParameter.plain(wanted));
            }
        }
        if (parameters.seed().orElse(model.seed()) != model.seed()) {
            throw trainedWith("the seed " + model.seed() + ", not " + parameters.seedOrDefault());
        }
        return model;
    }

    private RefusedException trainedWith(String setting) {
        return new RefusedException("the model of " + name + " was trained with " + setting);
    }
}
