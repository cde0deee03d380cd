package trihop.engine.method;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Sequences;

/**
 * What a user gives the methods besides the network.
 *
 * @param values numbers by name
 * @param model for the method that it names, in place of training
 */
public record Parameters(
        Map<String, Double> values,
        @Nullable Sequences sequences,
        OptionalLong seed,
        @Nullable Model model) {
    public static final Parameters NONE = new Parameters(Map.of(), null, OptionalLong.empty());

    public Parameters(Map<String, Double> values, @Nullable Sequences sequences, OptionalLong seed) {
        this(values, sequences, seed, null);
    }

    /** From settings of the form {@code name=value}. */
    public static Parameters parse(List<String> settings) {
        Map<String, Double> values = new TreeMap<>();
        for (String setting : settings) {
            String[] parts = setting.split("=", -1);
            double value = parts.length == 2 ? number(parts[1]) : Double.NaN;
            if (!Double.isFinite(value)) {
                throw new RefusedException("a parameter is set as NAME=NUMBER, not '" + setting + "'");
            }
            if (values.put(parts[0], value) != null) {
                throw new RefusedException("the parameter " + parts[0] + " is set twice");
            }
        }
        return NONE.withValues(values);
    }

    public Parameters withSequences(Sequences given) {
        return new Parameters(values, given, seed, model);
    }

    public Parameters withSeed(long given) {
        return new Parameters(values, sequences, OptionalLong.of(given), model);
    }

    public Parameters withModel(@Nullable Model given) {
        return new Parameters(values, sequences, seed, given);
    }

    public Parameters withValues(Map<String, Double> given) {
        return new Parameters(given, sequences, seed, model);
    }

    public double get(String name, double fallback) {
        return values.getOrDefault(name, fallback);
    }

    public long seedOrDefault() {
        return seed.orElse(DuplicationModel.DEFAULT_SEED);
    }

    /** With {@code method.name} as {@code name}, in place of any plain one; and without another method's model. */
    public Parameters within(String method) {
        Map<String, Double> own = new TreeMap<>();
        values.forEach((name, value) -> {
            if (name.startsWith(method + ".")) {
                own.put(name.substring(method.length() + 1), value);
            }
        });
        return overriddenBy(NONE.withValues(own))
                .withModel(model != null && model.method().equals(method) ? model : null);
    }

    Parameters overriddenBy(Parameters other) {
        Map<String, Double> merged = new TreeMap<>(values);
        merged.putAll(other.values);
        return new Parameters(
                merged,
                other.sequences == null ? sequences : other.sequences,
                other.seed.isPresent() ? other.seed : seed,
                other.model == null ? model : other.model);
    }

    public void requireAmong(List<String> known) {
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw new RefusedException("unknown parameter '" + name + "'; "
                        + (known.isEmpty() ? "there are none to set here" : "choose from " + String.join(", ", known)));
            }
        }
    }

    private static double number(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }
}
