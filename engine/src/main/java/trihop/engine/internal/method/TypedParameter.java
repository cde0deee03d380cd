package trihop.engine.internal.method;

import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import trihop.engine.RefusedException;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;

/** A method's parameter with its type, range and default, from which both the help and the checks come. */
public final class TypedParameter<T> {
    private final Method.Parameter listing;
    private final T fallback;
    private final DoublePredicate isValid;
    private final String requirement;
    private final DoubleFunction<T> convert;

    private TypedParameter(
            String name,
            String description,
            T fallback,
            DoublePredicate isValid,
            String requirement,
            DoubleFunction<T> convert) {
        listing = new Method.Parameter(name, description);
        this.fallback = fallback;
        this.isValid = isValid;
        this.requirement = requirement;
        this.convert = convert;
    }

    public static TypedParameter<Integer> count(String name, String meaning, int fallback, int least, int most) {
        return new TypedParameter<>(
                name,
                describe(meaning, fallback),
                fallback,
                value -> value >= least && value <= most && value == Math.rint(value),
                "be a whole number from " + least + " to " + most,
                value -> (int) value);
    }

    public static TypedParameter<Double> between(
            String name, String meaning, double fallback, double least, double most) {
        return new TypedParameter<>(
                name,
                describe(meaning, fallback),
                fallback,
                value -> value >= least && value <= most,
                "lie between " + plain(least) + " and " + plain(most),
                value -> value);
    }

    public static TypedParameter<Double> positive(String name, String meaning, double fallback) {
        return new TypedParameter<>(
                name, describe(meaning, fallback), fallback, value -> value > 0, "be above 0", value -> value);
    }

    /** A number that is not negative. It is empty unless it was set, since its default is a formula of the network. */
    public static TypedParameter<OptionalDouble> derived(String name, String meaning, String formula) {
        return new TypedParameter<>(
                name,
                meaning + "; default " + formula,
                OptionalDouble.empty(),
                value -> value >= 0,
                "not be negative",
                OptionalDouble::of);
    }

    /** As users see it. */
    public Method.Parameter listing() {
        return listing;
    }

    /** The value that was set, or else the default. It refuses one that is out of range. */
    public T in(Parameters parameters) {
        Double value = parameters.values().get(listing.name());
        if (value != null && !isValid.test(value)) {
            throw new RefusedException("the parameter " + listing.name() + " must " + requirement);
        }
        return value == null ? fallback : convert.apply(value);
    }

    /** The same as a number; empty for a derived one that was not set. */
    OptionalDouble numberIn(Parameters parameters) {
        T value = in(parameters);
        return value instanceof Number number ? OptionalDouble.of(number.doubleValue()) : (OptionalDouble) value;
    }

    private static String describe(String meaning, double fallback) {
        return meaning + "; default " + plain(fallback);
    }

    static String plain(double value) {
        return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
    }
}
