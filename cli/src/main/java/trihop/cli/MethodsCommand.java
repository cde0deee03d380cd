package trihop.cli;

import picocli.CommandLine.Command;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;

@Command(description = "List the scoring methods.")
final class MethodsCommand implements Runnable {
    @Override
    public void run() {
        for (Method method : Methods.all()) {
            System.out.printf("%-9s%s%n", method.name(), method.summary());
            System.out.printf("%-9s%s; cost %s%n", "", method.citation(), method.cost());
        }
        System.out.printf("%nCosts are for all pairs of n proteins with m edges.%n");
    }
}
