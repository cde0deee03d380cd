package trihop.cli;

import java.util.List;
import trihop.engine.cluster.MarkovClustering;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.Labels;
import trihop.io.table.Counts;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

final class ClusterCommand {
    static final Command COMMAND = new Command(
            "cluster",
            "Find protein complexes by Markov clustering.",
            List.of(NetworkOptions.OPERAND),
            List.of(
                    List.of(MethodOptions.INFLATION),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    OutputOptions.OPTIONS,
                    Console.OPTIONS),
            ClusterCommand::run);

    private ClusterCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        MarkovClustering clustering = MethodOptions.clustering(arguments, console);
        try (TableOutput output = OutputOptions.open(arguments)) {
            LabelledNetwork loaded = NetworkOptions.loadToScore(List.of(), arguments, console);
            Network network = loaded.network();
            OutputOptions.describe(arguments, List.of(), List.of(network), output);
            Labels labels = loaded.labels();
            boolean labelled = arguments.has(NetworkOptions.LABELS)
                    || !labels.annotations().isEmpty();
            List<int[]> clusters = clustering.of(network).members();
            Table table = new Table()
                    .integers("cluster")
                    .text(labelled ? new String[] {"protein", "label"} : new String[] {"protein"});
            for (int cluster = 0; cluster < clusters.size(); cluster++) {
                for (int protein : clusters.get(cluster)) {
                    String name = network.names().of(protein);
                    table.add(
                            labelled
                                    ? new Object[] {cluster + 1, name, labels.of(name)}
                                    : new Object[] {cluster + 1, name});
                }
            }
            console.accept(Counts.of(clusters.size(), "cluster") + "; the largest has "
                    + Counts.of(clusters.getFirst().length, "protein") + ", and "
                    + Counts.of(clusters.stream()
                            .filter(members -> members.length == 1)
                            .count()) + " have only one");
            output.write(table);
        }
    }
}
