package trihop.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.Option;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Parameters;

/** Which methods to score by, and their parameters. */
final class MethodOptions {
    static final Option ALSO = Arguments.option("also", "M,M", "Further methods, a column each.");
    static final Option PARAM =
            Arguments.option("param", "NAME=VALUE", "Set a parameter, as tau=0.1 or rws.tau=0.1. May be repeated.");

    final Option method;
    private final String fallback;

    MethodOptions(String fallback) {
        this.fallback = fallback;
        method = Arguments.option(
                "method", "M", "The score to rank by; see 'trihop methods'. Default: " + fallback + ".");
    }

    /** The ranking method, then the further ones. */
    List<Method> read(Arguments arguments) {
        List<Method> methods = new ArrayList<>();
        for (String name : arguments.list(ALSO)) {
            Arguments.require(!methods.contains(Methods.named(name)), "--also names " + name + " twice");
            methods.add(Methods.named(name));
        }
        methods.addFirst(Methods.named(Objects.requireNonNullElse(arguments.text(method), fallback)));
        return arguments.has(PARAM) ? Method.configure(methods, Parameters.parse(arguments.list(PARAM))) : methods;
    }
}
