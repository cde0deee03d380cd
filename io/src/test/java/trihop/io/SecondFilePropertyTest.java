package trihop.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trihop.engine.evaluate.Folds;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;
import trihop.engine.select.Scope;
import trihop.io.evidence.EvidenceReader;
import trihop.io.evidence.Synonyms;
import trihop.io.pairs.RowFilter;

/** Each kind of second file gives what was written into it, however it is saved and whatever its names look like. */
class SecondFilePropertyTest {
    private static final int PROTEINS = 40;

    /** These say nothing that the order of the columns does not, so they may be left off. */
    private static final Set<List<String>> PLAIN_HEADERS = Set.of(
            List.of("gene"),
            List.of("source", "target"),
            List.of("id", "symbol"),
            List.of("cluster", "protein"),
            List.of("source", "target", "fold"));

    /** Small numbers are spelled as an index, a fold and a count are. */
    enum Naming {
        SYMBOLS,
        SMALL_NUMBERS,
        ENTREZ;

        String name(int x) {
            return switch (this) {
                case SYMBOLS -> "GEN" + (char) ('A' + x % 7) + x;
                case SMALL_NUMBERS -> String.valueOf(x);
                case ENTREZ -> String.valueOf(1 + x * x * x);
            };
        }
    }

    @FunctionalInterface
    private interface Reader {
        Object read(Path file);
    }

    @TempDir
    Path folder;

    private final Random random = new Random(Long.getLong("trihop.seed", 1));
    private final List<List<String>> edges = new ArrayList<>();
    private List<String> shuffled;
    private Network network;
    private Labels labels;

    private void makeNetwork(Naming naming) {
        shuffled = IntStream.range(0, PROTEINS).mapToObj(naming::name).collect(Collectors.toList());
        Collections.shuffle(shuffled, random);
        NetworkBuilder builder = Network.builder();
        for (int x = 0; x < PROTEINS; x++) {
            edges.add(List.of(shuffled.get(x), shuffled.get((x + 1) % PROTEINS)));
            builder.addEdge(edges.getLast().getFirst(), edges.getLast().getLast());
        }
        Collections.shuffle(edges, random);
        Collections.shuffle(shuffled, random);
        network = builder.build();
        labels = Labels.none(network.names());
    }

    @AfterEach
    void closeNetwork() {
        network.close();
    }

    @ParameterizedTest
    @EnumSource
    void lists(Naming naming) throws IOException {
        makeNetwork(naming);
        List<String> listed = shuffled.subList(0, 12);
        for (List<String> header : List.of(List.of("gene"), List.of("protein", "count", "note"))) {
            check(
                    header,
                    12,
                    i -> List.of(listed.get(i), count(), "a kinase, perhaps"),
                    listed,
                    file -> lists().proteins(file));
            check(
                    header,
                    12,
                    i -> List.of(listed.get(i), count(), "a kinase, perhaps"),
                    edgesWithout(listed),
                    file -> allowed(file));
        }
    }

    @ParameterizedTest
    @EnumSource
    void pairs(Naming naming) throws IOException {
        makeNetwork(naming);
        List<List<String>> listed = edges.subList(0, 15);
        Set<List<String>> others = Set.copyOf(edges.subList(15, PROTEINS));
        for (List<String> header : List.of(List.of("source", "target"), List.of("gene_a", "gene_b", "score", "rank"))) {
            IntFunction<List<String>> row =
                    i -> List.of(listed.get(i).getFirst(), listed.get(i).getLast(), fraction(), count());
            check(header, 15, row, listed, file -> named(lists().pairs(file)));
            check(header, 15, row, others, file -> allowed(file));
        }
    }

    @ParameterizedTest
    @EnumSource
    void labels(Naming naming) throws IOException {
        makeNetwork(naming);
        List<String> symbols =
                IntStream.range(0, PROTEINS).mapToObj(i -> "SYM" + i).toList();
        for (List<String> header :
                List.of(List.of("id", "symbol"), List.of("gene_id", "gene_name", "description", "length"))) {
            check(
                    header,
                    PROTEINS,
                    i -> List.of(shuffled.get(i), symbols.get(i), "subunit " + i + "; putative", count()),
                    symbols,
                    file -> shuffled.stream()
                            .map(Labels.read(file, network.names(), note -> {})::of)
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void complexes(Naming naming) throws IOException {
        makeNetwork(naming);
        Set<Set<String>> complexes = IntStream.range(0, 8)
                .mapToObj(i -> Set.copyOf(shuffled.subList(4 * i, 4 * i + 4)))
                .collect(Collectors.toSet());
        Reader reader = file -> {
            EvidenceReader evidence = new EvidenceReader(labels, new Synonyms(null), note -> {}, warning -> {});
            evidence.complexes(file);
            return evidence.evidence().complexes().members().stream()
                    .map(members ->
                            IntStream.of(members).mapToObj(network.names()::of).collect(Collectors.toSet()))
                    .collect(Collectors.toSet());
        };
        check(
                List.of("cluster", "protein"),
                32,
                i -> List.of(String.valueOf(1 + i / 4), shuffled.get(i)),
                complexes,
                reader);
        check(
                List.of("complex", "gene", "size"),
                32,
                i -> List.of("ring " + i / 4 + ", north", shuffled.get(i), "4"),
                complexes,
                reader);
        check(
                List.of("ComplexID", "subunits", "comment"),
                8,
                i -> List.of(
                        String.valueOf(i + 1),
                        String.join(";", shuffled.subList(4 * i, 4 * i + 4)),
                        "It does not bind " + shuffled.getLast() + " in vitro"),
                complexes,
                reader);
    }

    @ParameterizedTest
    @EnumSource
    void folds(Naming naming) throws IOException {
        makeNetwork(naming);
        List<Integer> folds = random.ints(PROTEINS, 0, 4).boxed().toList();
        check(
                List.of("source", "target", "fold"),
                PROTEINS,
                i -> List.of(
                        edges.get(i).getFirst(),
                        edges.get(i).getLast(),
                        folds.get(i).toString()),
                folds,
                file -> {
                    Folds read = new FoldFiles(network, labels, note -> {}).folds(file);
                    return edges.stream()
                            .flatMap(edge -> IntStream.of(read.numbers())
                                    .filter(fold ->
                                            read.holdsOut(fold, number(edge.getFirst()), number(edge.getLast())))
                                    .boxed())
                            .toList();
                });
    }

    /** Conditions may change places, so each protein's values are compared as a set. */
    @ParameterizedTest
    @EnumSource
    void profiles(Naming naming) throws IOException {
        makeNetwork(naming);
        List<List<String>> values = Stream.generate(() -> List.of(fraction(), fraction(), count(), fraction()))
                .limit(PROTEINS)
                .toList();
        Map<String, List<Double>> expected = IntStream.range(0, PROTEINS)
                .boxed()
                .collect(Collectors.toMap(
                        shuffled::get,
                        i -> values.get(i).stream()
                                .map(Double::valueOf)
                                .sorted()
                                .toList()));
        check(
                List.of("gene", "length", "heat", "cold", "t30", "F4"),
                PROTEINS,
                i -> Stream.concat(Stream.of(shuffled.get(i), count()), values.get(i).stream())
                        .toList(),
                expected,
                file -> ProfileReader.read(file, ProfileOptions.DEFAULT, note -> {}).profiles().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                each -> DoubleStream.of(each.getValue())
                                        .sorted()
                                        .boxed()
                                        .toList())));
    }

    /** @param row may give more cells than the header has */
    private void check(List<String> header, int rowCount, IntFunction<List<String>> row, Object expected, Reader reader)
            throws IOException {
        List<List<String>> rows = Stream.concat(
                        Stream.of(header), IntStream.range(0, rowCount).mapToObj(row))
                .toList();
        for (TableStyle style : TableStyle.all()) {
            List<String> texts = new ArrayList<>(List.of(style.write(rows, random)));
            if (style.index() == TableStyle.Index.NONE && PLAIN_HEADERS.contains(header)) {
                texts.add(style.writeWithoutHeader(rows));
            }
            for (String text : texts) {
                Path file = Files.writeString(folder.resolve("second.txt"), text);
                assertThatCode(() -> assertThat(reader.read(file)).isEqualTo(expected))
                        .as("%s%n%.150s", style, text)
                        .doesNotThrowAnyException();
            }
        }
    }

    private ListReader lists() {
        return new ListReader(labels, RowFilter.PHYSICAL, note -> {});
    }

    private Set<List<String>> allowed(Path exclusions) {
        Scope scope =
                lists().exclude(exclusions, Scope.everything(network.names()).withEdges());
        return edges.stream()
                .filter(edge -> scope.allows(number(edge.getFirst()), number(edge.getLast())))
                .collect(Collectors.toSet());
    }

    private Set<List<String>> edgesWithout(List<String> proteins) {
        return edges.stream()
                .filter(edge -> Collections.disjoint(edge, proteins))
                .collect(Collectors.toSet());
    }

    private List<List<String>> named(PairList pairs) {
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> List.of(
                        network.names().of(pairs.source(i)), network.names().of(pairs.target(i))))
                .toList();
    }

    private int number(String name) {
        return network.names().find(name).orElseThrow();
    }

    private String count() {
        return String.valueOf(random.nextInt(30));
    }

    private String fraction() {
        return "0." + (101 + random.nextInt(899));
    }
}
