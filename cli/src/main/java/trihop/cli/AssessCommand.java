package trihop.cli;

import static trihop.cli.Arguments.input;
import static trihop.cli.Arguments.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.apache.commons.lang3.exception.ExceptionUtils;
import trihop.engine.assess.Assessment;
import trihop.engine.assess.Change;
import trihop.engine.assess.Evidence;
import trihop.engine.cluster.MarkovClustering;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.Labels;
import trihop.io.Notes;
import trihop.io.evidence.ChangeReader;
import trihop.io.evidence.EvidenceReader;
import trihop.io.evidence.OboFile;
import trihop.io.evidence.Synonyms;
import trihop.io.report.AssessmentPage;
import trihop.io.write.TableOutput;

final class AssessCommand {
    private static final Option AFTER = Arguments.option(
            "after", "network|predictions", "What AFTER is. Default: told from its share of known edges.");
    private static final Option GO =
            input("go", "OBO", "The Gene Ontology, for the similarity of two proteins' terms.");
    private static final Option ANNOTATIONS =
            input("annotations", "GAF", "The proteins' GO terms. Its synonyms also match the other sources' names.");
    private static final Option SKIP_EVIDENCE = Arguments.option(
            "skip-evidence",
            "C,C",
            "The annotations to leave out. Default: " + String.join(",", EvidenceReader.DEFAULT_SKIPPED_EVIDENCE)
                    + ".");
    private static final Option EXPRESSION =
            input("expression", "TABLE", "A row for each gene and a column for each condition.");
    private static final Option ESSENTIAL = input("essential", "FILE", "The essential proteins.");
    private static final Option COMPLEXES =
            input("complexes", "FILE", "Known complexes: CORUM, Complex Portal, GMT, one a line, or a row a member.");
    private static final Option KNOWN = input("known", "NETWORK", "An independent list of edges. May be repeated.");

    static final Command COMMAND = new Command(
            "assess",
            "Judge a rebuilt network, or a list of predictions, by outside evidence.",
            List.of("BEFORE", "AFTER"),
            List.of(
                    List.of(AFTER, GO, ANNOTATIONS, SKIP_EVIDENCE, EXPRESSION, ESSENTIAL, COMPLEXES, KNOWN),
                    ProfileArguments.OPTIONS,
                    List.of(MethodOptions.INFLATION),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    OutputOptions.BESIDE_REPORT,
                    List.of(OutputOptions.REPORT),
                    Console.OPTIONS),
            AssessCommand::run);

    private AssessCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        require(
                Stream.of(GO, EXPRESSION, ESSENTIAL, COMPLEXES, KNOWN).anyMatch(arguments::has),
                "give a source: --go with --annotations, --expression, --essential, --complexes or --known");
        require(!arguments.has(GO) || arguments.has(ANNOTATIONS), "--go needs --annotations");
        MarkovClustering clustering = MethodOptions.clustering(arguments, console);
        try (TableOutput output = OutputOptions.openIfAsked(arguments);
                TableOutput page = OutputOptions.openPage(arguments)) {
            LabelledNetwork loaded = NetworkOptions.load(arguments, console);
            Network before = loaded.network();
            OutputOptions.describe(arguments, List.of(), List.of(before), output);
            Labels labels = loaded.labels();
            // The two longest files need nothing else, so they are read side by side.
            FutureTask<Synonyms> annotations = new FutureTask<>(() -> new Synonyms(arguments.path(ANNOTATIONS)));
            FutureTask<Optional<OboFile>> go = new FutureTask<>(
                    () -> Optional.ofNullable(arguments.path(GO)).map(OboFile::new));
            console.workers.run("Reading", 2, false, () -> task -> (task == 0 ? annotations : go).run());
            Synonyms synonyms = resultOf(annotations);
            List<String> warnings = new ArrayList<>();
            Notes notes = Notes.of(console, warning -> {
                warnings.add(warning);
                console.warn(warning);
            });
            try (Change change = ChangeReader.read(
                    arguments.operand(1),
                    arguments.choice(AFTER, ChangeReader.After.AUTO),
                    before,
                    synonyms.extend(labels),
                    NetworkOptions.listFilter(arguments),
                    notes)) {
                Evidence evidence = evidence(
                        new EvidenceReader(labels.over(change.names()), synonyms, notes, notes::warn),
                        resultOf(go),
                        arguments);
                Assessment assessment = new Assessment(change, evidence, clustering, console.seed);
                assessment.warnings().forEach(notes::warn);
                AssessmentReport.text(assessment.figures()).print(OutputOptions.forReport(arguments));
                if (output != null) {
                    output.write(AssessmentReport.table(assessment.figures()));
                }
                if (page != null) {
                    page.write(AssessmentPage.html(
                            arguments.title(1) + " against " + arguments.title(0), assessment.figures(), warnings));
                }
            }
        }
    }

    /** A failure comes up only here, so the threads do not decide which of two is reported. */
    private static <T> T resultOf(FutureTask<T> done) {
        if (done.state() == Future.State.FAILED) {
            throw ExceptionUtils.asRuntimeException(done.exceptionNow());
        }
        return done.resultNow();
    }

    private static Evidence evidence(EvidenceReader sources, Optional<OboFile> go, Arguments arguments) {
        List<String> skipped =
                arguments.has(SKIP_EVIDENCE) ? arguments.list(SKIP_EVIDENCE) : EvidenceReader.DEFAULT_SKIPPED_EVIDENCE;
        go.ifPresent(file -> sources.ontology(file, skipped));
        Optional.ofNullable(arguments.path(EXPRESSION))
                .ifPresent(path -> sources.expression(path, ProfileArguments.ofSecondFile(arguments)));
        Optional.ofNullable(arguments.path(ESSENTIAL)).ifPresent(sources::essential);
        Optional.ofNullable(arguments.path(COMPLEXES)).ifPresent(sources::complexes);
        List<Path> screens = arguments.paths(KNOWN);
        List<String> names = Arguments.distinctNames(screens, List.of());
        for (int i = 0; i < screens.size(); i++) {
            sources.screen(screens.get(i), names.get(i), NetworkOptions.listFilter(arguments));
        }
        return sources.evidence();
    }
}
