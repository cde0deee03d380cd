package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.assess.Evidence;
import trihop.engine.assess.Measure;
import trihop.engine.cluster.Complexes;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.io.Labels;
import trihop.io.ListReader;
import trihop.io.Notes;
import trihop.io.ProfileOptions;
import trihop.io.ProfileReader;
import trihop.io.ProteinList;
import trihop.io.names.GafFile;
import trihop.io.names.Matches;
import trihop.io.names.Mentions;
import trihop.io.pairs.RowFilter;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.Input;
import trihop.io.table.InputFile;

/** Gathers the sources of an assessment. */
public final class EvidenceReader {
    /** Without data, and inferred from the very interactions that are being judged. */
    public static final List<String> DEFAULT_SKIPPED_EVIDENCE = List.of("ND", "IPI");

    private static final List<Map.Entry<String, String>> BRANCHES =
            List.of(Map.entry("P", "go_process"), Map.entry("F", "go_function"), Map.entry("C", "go_component"));

    private static final double MOST_ESSENTIAL = 0.9;

    private final Names names;
    private final Labels labels;
    private final Synonyms synonyms;
    private final Notes notes;
    private final List<Measure> similarities = new ArrayList<>();
    private final List<Measure> screens = new ArrayList<>();
    private @Nullable BitSet essential;
    private @Nullable Complexes complexes;

    /** Gives {@code warnings} what bears on the result, such as a source that covers few proteins. */
    public EvidenceReader(Labels own, Synonyms synonyms, Consumer<String> notes, Consumer<String> warnings) {
        this.synonyms = synonyms;
        this.notes = Notes.of(notes, warnings);
        names = own.names();
        labels = synonyms.extend(own);
    }

    /** Adds the similarity in each branch that the annotations use. */
    public void ontology(Path path, List<String> skippedEvidence) {
        ontology(new OboFile(path), skippedEvidence);
    }

    /** The same, for a file that was read ahead. */
    public void ontology(OboFile obo, List<String> skippedEvidence) {
        GafFile gaf = synonyms.gaf;
        if (gaf == null) {
            throw new RefusedException("--go needs --annotations");
        }
        Set<String> skipped = skippedEvidence.stream()
                .map(code -> code.toUpperCase(Locale.ROOT))
                .collect(Collectors.toSet());
        skipped.stream()
                .filter(code -> !DEFAULT_SKIPPED_EVIDENCE.contains(code) && !gaf.evidenceCodes.contains(code))
                .sorted()
                .forEach(code -> notes.warn(gaf.name + " has no evidence code " + Cells.quote(code) + " to skip"));
        List<List<GafFile.Annotation>> byProtein = IntStream.range(0, names.count())
                .mapToObj(x -> labels.resolver().genesOf(x))
                .map(genes -> genes.stream()
                        .flatMap(gene -> gaf.annotations(gene).stream())
                        .filter(each -> !skipped.contains(each.evidence()))
                        .toList())
                .toList();
        long outdated = byProtein.stream()
                .flatMap(List::stream)
                .filter(each -> obo.current(each.term()).isEmpty())
                .count();
        if (outdated > 0) {
            notes.accept(obo.name + ": skipped " + Counts.of(outdated, "annotation")
                    + " to terms that it lacks or calls obsolete");
        }
        if (outdated > 0 && outdated == byProtein.stream().mapToInt(List::size).sum()) {
            throw new RefusedException(obo.name + ": it has none of the terms in " + gaf.name);
        }
        cover(
                gaf.name,
                byProtein.stream()
                        .filter(list -> list.stream()
                                .anyMatch(each -> obo.current(each.term()).isPresent()))
                        .count());
        for (Map.Entry<String, String> branch : BRANCHES) {
            List<List<String>> terms = byProtein.stream()
                    .map(list -> list.stream()
                            .filter(each -> each.aspect().equals(branch.getKey()))
                            .flatMap(each -> obo.current(each.term()).stream())
                            .toList())
                    .toList();
            if (terms.stream().anyMatch(list -> !list.isEmpty())) {
                similarities.add(obo.ontology.similarity(branch.getValue(), terms));
            }
        }
    }

    public void expression(Path path) {
        expression(path, ProfileOptions.DEFAULT);
    }

    public void expression(Path path, ProfileOptions options) {
        Map<String, double[]> rows =
                ProfileReader.read(path, options, labels.resolver(), notes).profiles();
        // A protein's own row is taken last, over that of a synonym.
        List<String> order = rows.keySet().stream()
                .sorted(Comparator.<String, Boolean>comparing(
                                name -> names.find(name).isPresent())
                        .thenComparing(name -> IntStream.of(labels.find(name))
                                .anyMatch(x -> labels.all(names.of(x)).contains(name)))
                        .thenComparing(Comparator.reverseOrder()))
                .toList();
        Matches matches = labels.resolver()
                .match(List.of(Mentions.of(
                        order.stream().map(labels.resolver()::leadingName).toList())));
        double[][] profiles = new double[names.count()][0];
        for (int row = 0; row < order.size(); row++) {
            for (int x : matches.of(row)) {
                profiles[x] = Objects.requireNonNull(rows.get(order.get(row)));
            }
        }
        cover(Input.name(path), matches, true);
        similarities.add(Measure.coExpression(profiles));
    }

    /** Any protein that the list lacks counts as not essential. */
    public void essential(Path path) {
        try (InputFile file = InputFile.open(path)) {
            ProteinList list = new ProteinList(file, labels);
            EssentialColumn column = new EssentialColumn(list);
            Matches matches = list.read(column);
            cover(file.name, matches, false);
            if (column.unknown > 0) {
                notes.accept(file.name + ": " + Counts.of(column.unknown, "gene")
                        + " of unknown status did not count as essential");
            }
            if (column.hasScores) {
                notes.warn(
                        file.name
                                + ": every gene in it counted as essential, whatever its score; it should list the essential ones only");
            } else if (matches.proteinsFound() > MOST_ESSENTIAL * names.count()) {
                notes.warn(file.name + " makes nearly every protein essential; it should list the essential ones only");
            }
            essential = matches.found();
        }
    }

    public void complexes(Path path) {
        ComplexFile file = new ComplexFile(path, labels);
        cover(Input.name(path), file.matches, false);
        complexes = file.complexes;
    }

    /** An independent list of edges. */
    public void screen(Path path, String name, RowFilter filter) {
        PairList edges = new ListReader(labels, filter, notes).edges(path);
        BitSet ends = new BitSet();
        for (int edge = 0; edge < edges.size(); edge++) {
            ends.set(edges.source(edge));
            ends.set(edges.target(edge));
        }
        cover(Input.name(path), ends.cardinality());
        screens.add(Measure.foundIn(name, edges, names.count()));
    }

    public Evidence evidence() {
        return new Evidence(List.copyOf(similarities), essential, complexes, List.copyOf(screens));
    }

    /** For a source that should cover most proteins. */
    private void cover(String file, long covered) {
        cover(
                file,
                covered,
                2 * covered < names.count(),
                List.of(),
                "if it names proteins in another way than " + Cells.quote(names.of(0))
                        + ", give --labels a table that has both kinds of name");
    }

    /** @param ofMost whether the source should cover most proteins, as a table of expression should and a list need not */
    private void cover(String file, Matches matches, boolean ofMost) {
        int covered = matches.proteinsFound();
        boolean poor = ofMost ? 2 * covered < names.count() : matches.overlap() < 0.5 && 10 * covered < names.count();
        List<String> details = new ArrayList<>(matches.remarks());
        if (!matches.unmatched().isEmpty()) {
            details.add(matches.gaps().getFirst());
        }
        cover(file, covered, poor, details, covered == 0 ? matches.failure() : matches.advice());
        matches.doubts().forEach(doubt -> notes.warn(file + ": " + doubt));
    }

    private void cover(String file, long covered, boolean poor, List<String> details, String advice) {
        if (covered == 0) {
            throw new RefusedException(file + ": it covers none of the network's proteins; " + advice);
        }
        String summary = file + " covers " + Counts.of(covered) + " of " + Counts.of(names.count(), "protein")
                + details.stream().map(detail -> "; " + detail).collect(Collectors.joining());
        if (poor) {
            notes.warn(summary + "; " + advice);
        } else {
            notes.accept(summary);
        }
    }
}
