package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.ProfileTable;
import trihop.engine.RefusedException;
import trihop.engine.assess.Evidence;
import trihop.engine.assess.Measure;
import trihop.engine.cluster.Complexes;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.io.Labels;
import trihop.io.ListReader;
import trihop.io.ProfileReader;
import trihop.io.pairs.RowFilter;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.Header;
import trihop.io.table.Input;

/** Gathers the sources of an assessment. */
public final class EvidenceReader {
    /** Without data, and inferred from the very interactions that are being judged. */
    public static final List<String> DEFAULT_SKIPPED_EVIDENCE = List.of("ND", "IPI");

    private static final List<Map.Entry<String, String>> BRANCHES =
            List.of(Map.entry("P", "go_process"), Map.entry("F", "go_function"), Map.entry("C", "go_component"));

    private static final double MOST_ESSENTIAL = 0.9;

    private final Names names;
    private final Labels own;
    private final Labels labels;
    private final Synonyms synonyms;
    private final Consumer<String> notes;
    private final Consumer<String> warnings;
    private final List<Measure> similarities = new ArrayList<>();
    private final List<Measure> screens = new ArrayList<>();
    private @Nullable BitSet essential;
    private @Nullable Complexes complexes;

    /** Gives {@code warnings} what bears on the result, such as a source that covers few proteins. */
    public EvidenceReader(Labels own, Synonyms synonyms, Consumer<String> notes, Consumer<String> warnings) {
        this.own = own;
        this.synonyms = synonyms;
        this.notes = notes;
        this.warnings = warnings;
        names = own.names();
        labels = synonyms.extend(own);
    }

    /** Adds the similarity in each branch that the annotations use. */
    public void ontology(Path path, List<String> skippedEvidence) {
        GafFile gaf = synonyms.gaf;
        if (gaf == null) {
            throw new RefusedException("--go needs --annotations");
        }
        OboFile obo = new OboFile(path);
        Set<String> skipped = skippedEvidence.stream()
                .map(code -> code.toUpperCase(Locale.ROOT))
                .collect(Collectors.toSet());
        skipped.stream()
                .filter(code -> !DEFAULT_SKIPPED_EVIDENCE.contains(code) && !gaf.evidenceCodes.contains(code))
                .sorted()
                .forEach(code -> warnings.accept(
                        Input.name(gaf.path) + " has no evidence code " + Cells.quote(code) + " to skip"));
        List<List<GafFile.Annotation>> byProtein = IntStream.range(0, names.count())
                .mapToObj(x -> synonyms.genesOf(names.of(x), own))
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
            notes.accept(Input.name(path) + ": skipped " + Counts.of(outdated, "annotation")
                    + " to terms that it lacks or calls obsolete");
        }
        if (outdated > 0 && outdated == byProtein.stream().mapToInt(List::size).sum()) {
            throw new RefusedException(Input.name(path) + ": it has none of the terms in " + Input.name(gaf.path));
        }
        cover(
                gaf.path,
                byProtein.stream()
                        .filter(list -> list.stream()
                                .anyMatch(each -> obo.current(each.term()).isPresent()))
                        .count(),
                names.count());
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
        ProfileTable table = ProfileReader.read(path, Header.AUTO, List.of(), notes);
        double[][] profiles = new double[names.count()][0];
        // A protein's own row is taken last, over that of a synonym.
        table.profiles().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.<String, Boolean>comparing(
                                name -> names.find(name).isPresent())
                        .thenComparing(name -> own.find(name).length > 0)
                        .thenComparing(Comparator.reverseOrder())))
                .forEachOrdered(
                        row -> IntStream.of(labels.find(row.getKey())).forEach(x -> profiles[x] = row.getValue()));
        cover(path, Stream.of(profiles).filter(profile -> profile.length > 0).count(), names.count());
        similarities.add(Measure.coExpression(profiles));
    }

    /** Any protein that the list lacks counts as not essential. */
    public void essential(Path path) {
        ListReader.Found list = new ListReader(labels, RowFilter.PHYSICAL, note -> {}).find(path, EssentialColumn::of);
        BitSet found = new BitSet();
        list.proteins().forEach(name -> found.set(names.find(name).orElseThrow()));
        cover(path, found.cardinality(), found.cardinality() + list.unknown());
        if (found.cardinality() > MOST_ESSENTIAL * names.count()) {
            warnings.accept(
                    Input.name(path) + " makes nearly every protein essential; it should list the essential ones only");
        }
        essential = found;
    }

    public void complexes(Path path) {
        ComplexFile file = new ComplexFile(path, labels);
        cover(
                path,
                file.complexes.members().stream()
                        .flatMapToInt(IntStream::of)
                        .distinct()
                        .count(),
                file.names.size());
        complexes = file.complexes;
    }

    /** An independent list of edges. */
    public void screen(Path path, String name, RowFilter filter) {
        PairList edges = new ListReader(labels, filter, notes).pairs(path);
        BitSet ends = new BitSet();
        for (int edge = 0; edge < edges.size(); edge++) {
            ends.set(edges.source(edge));
            ends.set(edges.target(edge));
        }
        cover(path, ends.cardinality(), names.count());
        screens.add(Measure.foundIn(name, edges, names.count()));
    }

    public Evidence evidence() {
        return new Evidence(List.copyOf(similarities), essential, complexes, List.copyOf(screens));
    }

    /** @param possible how many it could cover if all names matched */
    private void cover(Path path, long covered, int possible) {
        String hint = "; if its names differ from those such as " + Cells.quote(names.of(0))
                + ", match them with --labels or --annotations";
        if (covered == 0) {
            throw new RefusedException(Input.name(path) + ": it covers none of the network's proteins" + hint);
        }
        String summary =
                Input.name(path) + " covers " + Counts.of(covered) + " of " + Counts.of(names.count(), "protein");
        if (2 * covered < Math.min(possible, names.count())
                && (possible == names.count() || 10 * covered < names.count())) {
            warnings.accept(summary + hint);
        } else {
            notes.accept(summary);
        }
    }
}
