package trihop.cli;

import java.util.List;
import java.util.stream.Collectors;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

final class MethodsCommand {
    static final Command COMMAND = new Command(
            "methods", "List the scoring methods.", List.of(), List.of(OutputOptions.OPTIONS), MethodsCommand::run);

    private MethodsCommand() {}

    private static void run(Arguments arguments) {
        try (TableOutput output = OutputOptions.openIfAsked(arguments)) {
            if (output == null) {
                text().print(arguments.host().standardOutput());
            } else {
                output.write(table());
            }
        }
    }

    private static Report text() {
        Report report = new Report();
        String indent = " ".repeat(9);
        for (Method method : Methods.all()) {
            report.line("%-9s%s".formatted(method.name(), method.summary()))
                    .line(indent + method.citation() + "; cost " + method.cost());
            for (Method.Parameter parameter : method.parameters()) {
                report.line(indent + "--param " + parameter.name() + ": " + parameter.description());
            }
        }
        return report.line("\nCosts are for all pairs of n proteins with m edges.")
                .line("Ranks are stacked by mean, max or dowdall, as in --method mean:rnm+mps-t.");
    }

    private static Table table() {
        Table table = new Table().text("method", "summary", "citation", "cost", "parameters", "needs");
        for (Method method : Methods.all()) {
            table.add(
                    method.name(),
                    method.summary(),
                    method.citation(),
                    method.cost(),
                    method.parameters().stream().map(Method.Parameter::name).collect(Collectors.joining(",")),
                    method.is(Method.Trait.NEEDS_SEQUENCES) ? "sequences" : "");
        }
        return table;
    }
}
