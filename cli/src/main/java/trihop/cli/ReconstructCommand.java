package trihop.cli;

import static trihop.cli.Arguments.option;
import static trihop.cli.Arguments.require;

import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.Predictor;
import trihop.engine.Reconstruction;
import trihop.engine.RefusedException;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.table.Counts;
import trihop.io.write.Columns;
import trihop.io.write.TableOutput;

final class ReconstructCommand {
    private static final MethodOptions METHODS = new MethodOptions("rws");
    private static final Option EDGES = option(
            "edges", "N|same", "Keep the N best pairs, whatever they replace. Default: as many as there are edges.");
    private static final Option ADD_ABOVE =
            option("add-above", "X", "Instead, keep the network and add the pairs that score above X,");
    private static final Option REMOVE_BELOW = option("remove-below", "Y", "and remove the edges that score below Y.");
    private static final Option REMOVED = option("removed", "FILE", "Also write the edges that were dropped.");

    static final Command COMMAND = new Command(
            "reconstruct",
            "Rebuild a network from its best-scoring pairs.",
            List.of(NetworkOptions.OPERAND),
            List.of(
                    List.of(METHODS.method, MethodOptions.PARAM),
                    NetworkOptions.NAMING,
                    List.of(EDGES, ADD_ABOVE, REMOVE_BELOW, REMOVED),
                    NetworkOptions.OPTIONS,
                    OutputOptions.OPTIONS,
                    Console.OPTIONS),
            ReconstructCommand::run);

    private static final int SAME = 0;

    private final Console console;
    private final List<Method> methods;
    private final boolean byThresholds;
    private final boolean unconditional;
    private final int edges;
    private final float addAbove;
    private final float removeBelow;

    private ReconstructCommand(Arguments arguments) {
        console = new Console(arguments);
        METHODS.first(arguments).requireScoresForEdges();
        methods = METHODS.ranker(arguments);
        byThresholds = arguments.has(ADD_ABOVE) || arguments.has(REMOVE_BELOW);
        unconditional = byThresholds || arguments.has(EDGES);
        require(!(byThresholds && arguments.has(EDGES)), "choose either --edges or thresholds");
        edges = !arguments.has(EDGES) || "same".equalsIgnoreCase(arguments.text(EDGES))
                ? SAME
                : arguments.count(EDGES, 1);
        addAbove = arguments.decimal(ADD_ABOVE, Float.POSITIVE_INFINITY);
        removeBelow = arguments.decimal(REMOVE_BELOW, Float.NEGATIVE_INFINITY);
    }

    private static void run(Arguments arguments) {
        ReconstructCommand command = new ReconstructCommand(arguments);
        Console console = command.console;

        try (TableOutput output = OutputOptions.open(arguments);
                TableOutput removed = OutputOptions.openSecond(REMOVED, arguments)) {
            LabelledNetwork loaded = NetworkOptions.loadToScore(command.methods, arguments, console);
            Network network = loaded.network();
            OutputOptions.describe(arguments, command.methods, List.of(network), output, removed);
            List<Columns.Annotation> labels = loaded.labels().annotations();
            try (Predictor predictor = console.prepare(network, command.methods)) {
                Reconstruction rebuilt = command.rebuild(network, predictor);

                output.write(
                        rebuilt.edges().pairs(), Columns.scored(labels, Columns.Mark.KEPT_OR_ADDED), console.workers);
                if (removed != null) {
                    removed.write(
                            predictor.removedBy(rebuilt),
                            Columns.scored(labels, Columns.Mark.REMOVED),
                            console.workers);
                }
            }
        }
    }

    private Reconstruction rebuild(Network network, Predictor predictor) {
        int count = edges == SAME ? network.edgeCount() : edges;
        require(count > 0 || byThresholds, "the network has no edges to rebuild");
        Reconstruction rebuilt =
                byThresholds ? predictor.reconstruct(addAbove, removeBelow) : predictor.reconstruct(count);
        if (!unconditional && rebuilt.hasCollapsed()) {
            throw collapse(network, rebuilt);
        }
        RankingNotes.ofOneList(rebuilt.edges(), count, console);
        console.accept("kept " + Counts.of(rebuilt.kept(), "edge") + ", added " + Counts.of(rebuilt.added())
                + " and removed " + Counts.of(rebuilt.removed()) + "; " + proteinsLeft(network, rebuilt));
        return rebuilt;
    }

    private RefusedException collapse(Network network, Reconstruction rebuilt) {
        return new RefusedException(
                methods.getFirst().name() + " cannot be trusted to rebuild this network: it would replace "
                        + Counts.of(rebuilt.removed()) + " of " + Counts.of(network.edgeCount(), "edge") + " ("
                        + Math.round(100.0 * rebuilt.removed() / network.edgeCount()) + "%), and "
                        + proteinsLeft(network, rebuilt)
                        + ". To find missing edges, as in a binary (Y2H) network, use 'trihop predict --method l3';"
                        + " to rebuild regardless, add --edges same");
    }

    private static String proteinsLeft(Network network, Reconstruction rebuilt) {
        return Counts.of(rebuilt.connectedProteins()) + " of " + Counts.of(network.proteinCount(), "protein")
                + " have an edge, " + Counts.of(network.proteinCount() - rebuilt.connectedProteins()) + " none";
    }
}
