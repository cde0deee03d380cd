package trihop.engine.internal.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import trihop.engine.Graph;
import trihop.engine.RefusedException;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

class TypedParameterTest {
    @Test
    void aCountIsAWholeNumberInItsRange() {
        TypedParameter<Integer> steps = TypedParameter.count("steps", "how many", 4, 2, 100);
        assertThat(steps.listing()).isEqualTo(new Method.Parameter("steps", "how many; default 4"));
        assertThat(steps.in(set("other=7"))).isEqualTo(4);
        assertThat(steps.in(set("steps=2"))).isEqualTo(2);
        assertThat(steps.in(set("steps=1e2"))).isEqualTo(100);
        assertRefused(steps, "the parameter steps must be a whole number from 2 to 100", 1, 2.5, 101, 1e30);
    }

    @Test
    void aRangeIncludesItsEnds() {
        TypedParameter<Double> decay = TypedParameter.between("decay", "a share", 0.8, 0.001, 1);
        assertThat(decay.listing().description()).isEqualTo("a share; default 0.8");
        assertThat(decay.in(Parameters.NONE)).isEqualTo(0.8);
        assertThat(decay.in(set("decay=0.001"))).isEqualTo(0.001);
        assertThat(decay.in(set("decay=1"))).isEqualTo(1);
        assertRefused(decay, "the parameter decay must lie between 0.001 and 1", 0.0009, 1.0001);
    }

    @Test
    void aPositiveNumberIsNotZero() {
        TypedParameter<Double> beta = TypedParameter.positive("beta", "the discount", 0.001);
        assertThat(beta.in(Parameters.NONE)).isEqualTo(0.001);
        assertThat(beta.in(set("beta=1e-300"))).isEqualTo(1e-300);
        assertRefused(beta, "the parameter beta must be above 0", 0, -1);
    }

    @Test
    void aDerivedNumberIsEmptyUnlessItIsSet() {
        TypedParameter<OptionalDouble> tau = TypedParameter.derived("tau", "the least move", "n/W");
        assertThat(tau.listing().description()).isEqualTo("the least move; default n/W");
        assertThat(tau.in(Parameters.NONE)).isEmpty();
        assertThat(tau.in(set("tau=0"))).hasValue(0);
        assertRefused(tau, "the parameter tau must not be negative", -1e-9);
    }

    /** None may be negative, so a method that accepts −1 never read the parameter that it lists. */
    @Test
    void everyListedParameterHasADefaultAndIsChecked() {
        try (Network network = new Graph(Graph.Shape.PATH, 6, false, false, 0).network()) {
            for (Method method : Methods.all()) {
                for (Method.Parameter parameter : method.parameters()) {
                    String name = parameter.name();
                    assertThat(parameter.description()).contains("; default ");
                    assertThatThrownBy(
                                    () -> method.with(set(name + "=-1")).prepare(network, Workers.of(1)),
                                    "%s of %s",
                                    name,
                                    method.name())
                            .isInstanceOf(RefusedException.class)
                            .hasMessageStartingWith("the parameter " + name.substring(name.indexOf('.') + 1) + " must");
                }
            }
        }
    }

    private static Parameters set(String setting) {
        return Parameters.parse(List.of(setting));
    }

    private static void assertRefused(TypedParameter<?> parameter, String message, double... values) {
        for (double value : values) {
            assertThatThrownBy(() -> parameter.in(set(parameter.listing().name() + "=" + value)))
                    .isInstanceOf(RefusedException.class)
                    .hasMessage(message);
        }
    }
}
