package trihop.cli;

import java.util.List;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;

final class MethodsCommand {
    static final Command COMMAND =
            new Command("methods", "List the scoring methods.", List.of(), List.of(), arguments -> run());

    private MethodsCommand() {}

    private static void run() {
        for (Method method : Methods.all()) {
            System.out.printf("%-9s%s%n", method.name(), method.summary());
            System.out.printf("%-9s%s; cost %s%n", "", method.citation(), method.cost());
            for (Method.Parameter parameter : method.parameters()) {
                System.out.printf("%-9s--param %s: %s%n", "", parameter.name(), parameter.description());
            }
        }
        System.out.printf(
                "%nCosts are for all pairs of n proteins with m edges.%nRanks are stacked by mean, max or dowdall, as in --method mean:rnm+mps-t.%n");
    }
}
