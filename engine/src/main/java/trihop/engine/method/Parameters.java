package trihop.engine.method;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trihop.engine.RefusedException;

/** Numbers that a user has set by name. */
public record Parameters(Map<String, Double> values) {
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
        return new Parameters(values);
    }

    public double get(String name, double fallback) {
        return values.getOrDefault(name, fallback);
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
