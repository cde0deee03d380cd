package trihop.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.sweep.Workers;
import trihop.io.names.Gene;
import trihop.io.names.GeneFile;
import trihop.io.names.Matches;
import trihop.io.names.Mentions;
import trihop.io.names.Namesakes;
import trihop.io.names.Resolver;
import trihop.io.pairs.PairRows;
import trihop.io.table.Counts;

/** The proteins and edges of the files read so far, to which each further file's names are matched. */
final class NetworkUnion {
    /** Screens of one species that share less than this of the smaller one are likelier to be named in different ways. */
    private static final double LEAST_OVERLAP = 0.1;

    final NetworkBuilder builder;
    final List<EdgeRows> files = new ArrayList<>();

    private final NameHints hints;
    /** By the builder's handle. */
    private final List<String> names = new ArrayList<>();

    /** The other names that databases give each protein. */
    private final List<Gene> synonyms = new ArrayList<>();

    private Set<String> species;
    private GeneFile.@Nullable Genes labels;

    NetworkUnion(NetworkReader reader, NameHints hints) {
        this.hints = hints;
        builder = Network.builder().keepSelfLoops(reader.keepSelfLoops());
        species = hints.species().isEmpty() ? reader.filter().taxa() : hints.species();
    }

    int handle(String name) {
        int handle = builder.protein(name);
        if (handle == names.size()) {
            names.add(name);
        }
        return handle;
    }

    /** Reads a file to its end. */
    void add(EdgeRows file) {
        PairRows rows = file.rows;
        if (!files.isEmpty() || rows.hasSpecies()) {
            rows.readAhead();
        }
        IntFunction<List<String>> naming = files.isEmpty() ? asWritten(file) : matched(file);
        file.read(naming);
        files.add(file);
        keepSynonyms(rows.allMentions(), naming);
    }

    private IntFunction<List<String>> asWritten(EdgeRows file) {
        Mentions mentions = file.rows.mentions().getFirst();
        if (file.rows.mayLackNames()) {
            file.rows.nameBy(mentions);
        }
        Namesakes namesakes = new Namesakes(file.rows.hasSpecies() ? mentions : Mentions.of(mentions.names()));
        namesakes.remark().ifPresent(file.remarks::add);
        species = species.isEmpty() ? namesakes.mainSpecies() : species;
        return number -> List.of(namesakes.name(number));
    }

    private IntFunction<List<String>> matched(EdgeRows file) {
        Resolver resolver = resolver();
        Matches matches = resolver.match(file.rows.mentions());
        Mentions mentions = matches.mentions;
        file.rows.nameBy(mentions);
        boolean hasNames = mentions.names().stream().anyMatch(name -> !name.isEmpty());
        if (hasNames && (matches.proteinsFound() == 0 || matches.isMostlyByCase())) {
            throw file.rows.table.error(
                    matches.proteinsFound() == 0
                            ? "it shares no protein with the network, so it cannot be merged: " + matches.failure()
                            : "most of its names match the network's only in another letter case, as those of another species would; if it is the same, spell them alike");
        }
        file.remarks.addAll(matches.remarks());
        file.remarks.addAll(matches.gaps());
        file.doubts.addAll(matches.doubts());
        if (matches.overlap() < LEAST_OVERLAP) {
            file.doubts.add("it shares only " + Counts.of(matches.proteinsFound(), "protein") + " with the network; "
                    + matches.advice());
        }
        // Where either tells genes apart by their case, another case is another gene.
        boolean caseMatters = hasCaseTwins(names) || hasCaseTwins(mentions.names());
        Namesakes namesakes = new Namesakes(mentions);
        Set<String> taken = new HashSet<>(names);
        return number -> {
            if (matches.of(number).length > 0 && !(caseMatters && matches.isByCase(number))) {
                return IntStream.of(matches.of(number)).mapToObj(names::get).toList();
            }
            String name = namesakes.name(number);
            return List.of(taken.contains(name) ? Namesakes.qualified(name, mentions.speciesOf(number)) : name);
        };
    }

    private static boolean hasCaseTwins(List<String> names) {
        return names.stream()
                        .map(name -> name.toUpperCase(Locale.ROOT))
                        .distinct()
                        .count()
                < names.stream().distinct().count();
    }

    private Resolver resolver() {
        Resolver resolver = Resolver.of(List.copyOf(names), species).with(List.copyOf(synonyms));
        if (labels == null && hints.labels() != null) {
            labels = hints.labels().genes(resolver);
        }
        return labels == null ? resolver : resolver.with(labels.all());
    }

    /** BioGRID's own numbers are left out, since they would be taken for Entrez's. */
    private void keepSynonyms(List<Mentions> kinds, IntFunction<List<String>> naming) {
        if (kinds.size() < 2) {
            return;
        }
        List<Namesakes> others = kinds.stream()
                .filter(kind -> !kind.kind().equals("biogrid"))
                .map(Namesakes::new)
                .toList();
        for (int number = 0; number < kinds.getFirst().names().size(); number++) {
            Set<String> identifiers = new LinkedHashSet<>(naming.apply(number));
            for (Namesakes kind : others) {
                identifiers.add(kind.name(number));
            }
            synonyms.add(new Gene(List.copyOf(identifiers), "", List.of(), ""));
        }
    }

    LabelledNetwork build(boolean weighted, Workers workers, Notes notes) {
        Network network = builder.build(workers);
        try {
            new NetworkNotes(network, files, weighted).tell(notes);
            Labels own = Labels.none(network.names()).ofSpecies(species);
            own = synonyms.isEmpty() ? own : own.withSynonyms(synonyms);
            GeneFile file = hints.labels();
            return new LabelledNetwork(
                    network,
                    file == null
                            ? own
                            : own.with(file.name, labels != null ? labels : file.genes(own.resolver()), notes));
        } catch (RuntimeException e) {
            network.close();
            throw e;
        }
    }
}
