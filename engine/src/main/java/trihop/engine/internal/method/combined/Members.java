package trihop.engine.internal.method.combined;

import java.util.List;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** How a method that is made of others hands its parameters on to them. */
final class Members {
    private Members() {}

    /** The members' parameters, each as {@code member.parameter}. */
    static List<Method.Parameter> parameters(List<Method> members) {
        return members.stream()
                .flatMap(member -> member.parameters().stream()
                        .map(each -> new Method.Parameter(member.name() + "." + each.name(), each.description())))
                .toList();
    }

    static Scorer prepare(Method member, Network network, Parameters ofWhole, Workers workers) {
        return member.preparation().prepare(network, ofWhole.within(member.name()), workers);
    }
}
