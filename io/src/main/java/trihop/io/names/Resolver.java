package trihop.io.names;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.io.names.NameIndex.Form;
import trihop.io.table.Cells;

/**
 * Matches the names in any second file to a network's proteins. It tries the exact name, a label or another identifier, a
 * previous symbol or alias, each of those without its prefix or version, and last another letter case. The first step that
 * knows a name decides, so the name of a gene outside the network never stands for another.
 */
public final class Resolver {
    /** An index, and the proteins of each of its numbers. */
    private record Tier(NameIndex index, IntFunction<int[]> proteins) {}

    /** A table of genes, and those that each protein is. */
    private record Link(List<Gene> genes, List<int[]> ofProtein) {}

    /** By number. */
    final List<String> names;

    /** Canonical; empty if it is not known. */
    final Set<String> species;

    /** Each level outranks the next. The tiers of one level are alternatives. */
    private final List<List<Tier>> levels;

    private final List<Link> links;

    private Resolver(List<String> names, Set<String> species, List<List<Tier>> levels, List<Link> links) {
        this.names = names;
        this.species = species;
        this.levels = levels;
        this.links = links;
    }

    /** For the proteins with these names, which are of these species if any are given. */
    public static Resolver of(List<String> names, Set<String> species) {
        NameIndex index = new NameIndex();
        for (int protein = 0; protein < names.size(); protein++) {
            index.add(names.get(protein), protein);
        }
        return new Resolver(
                names,
                species.stream().map(Species::canonical).collect(Collectors.toSet()),
                List.of(List.of(new Tier(index, protein -> new int[] {protein})), List.of(), List.of()),
                List.of());
    }

    /** With the further names that a table of genes gives. Of several species, only the network's lend their symbols. */
    public Resolver with(List<Gene> genes) {
        Set<String> own = speciesAmong(genes);
        NameIndex identifiers = new NameIndex();
        NameIndex symbols = new NameIndex();
        NameIndex aliases = new NameIndex();
        for (int number = 0; number < genes.size(); number++) {
            Gene gene = genes.get(number);
            for (String identifier : gene.identifiers()) {
                identifiers.add(identifier, number);
            }
            if (own.isEmpty() || own.contains(gene.species())) {
                symbols.add(gene.symbol(), number);
                for (String alias : gene.aliases()) {
                    aliases.add(alias, number);
                }
            }
        }
        aliases.requireOfEach(bearers -> bearers.length == 1 || isOneGene(genes, bearers));

        IntFunction<int[]> itself = number -> new int[] {number};
        Resolver ofGenes = new Resolver(
                List.of(),
                Set.of(),
                Stream.of(identifiers, symbols, aliases)
                        .map(index -> List.of(new Tier(index, itself)))
                        .toList(),
                List.of());
        int[][] ofProtein = ofGenes.findAll(names, new HashSet<>());
        int[][] ofGene = new int[genes.size()][0];
        for (int protein = 0; protein < names.size(); protein++) {
            if (ofProtein[protein].length == 0) {
                ofProtein[protein] = otherNames(protein)
                        .map(ofGenes::findAsWritten)
                        .filter(found -> found.length > 0)
                        .findFirst()
                        .orElse(NameIndex.NONE);
            }
            for (int gene : ofProtein[protein]) {
                ofGene[gene] = NameIndex.union(ofGene[gene], new int[] {protein});
            }
        }
        IntFunction<int[]> proteins = gene -> ofGene[gene];
        return new Resolver(
                names,
                species.isEmpty() ? own : species,
                List.of(
                        levels.get(0),
                        plus(plus(levels.get(1), new Tier(symbols, proteins)), new Tier(identifiers, proteins)),
                        plus(levels.get(2), new Tier(aliases, proteins))),
                plus(links, new Link(genes, List.of(ofProtein))));
    }

    private static boolean isOneGene(List<Gene> genes, int[] records) {
        String symbol = genes.get(records[0]).symbol();
        return !symbol.isEmpty()
                && IntStream.of(records)
                        .allMatch(record -> genes.get(record).symbol().equals(symbol));
    }

    /** The network's own, if the table has them; or else the one whose genes the network names most. */
    private Set<String> speciesAmong(List<Gene> genes) {
        Set<String> stated = genes.stream()
                .map(Gene::species)
                .filter(each -> !each.isEmpty())
                .collect(Collectors.toSet());
        if (stated.size() < 2 || !Collections.disjoint(stated, species)) {
            return stated.size() < 2 ? stated : species;
        }
        Map<String, Integer> counts = new TreeMap<>();
        for (Gene gene : genes) {
            boolean named = findAsWritten(gene.symbol()).length > 0
                    || gene.identifiers().stream().anyMatch(id -> findAsWritten(id).length > 0);
            counts.merge(gene.species(), named ? 1 : 0, Integer::sum);
        }
        return Set.of(
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    /** From the tables so far. A number may be of any database, so it is left out. */
    private Stream<String> otherNames(int protein) {
        return links.stream()
                .flatMap(link -> IntStream.of(link.ofProtein.get(protein)).mapToObj(link.genes::get))
                .flatMap(gene -> Stream.concat(gene.identifiers().stream(), Stream.of(gene.symbol())))
                .filter(name -> !Cells.isNumber(name));
    }

    /** A protein's genes in the table that was added last. */
    public List<Gene> genesOf(int protein) {
        Link link = links.getLast();
        return IntStream.of(link.ofProtein.get(protein))
                .mapToObj(link.genes::get)
                .toList();
    }

    /** The proteins that one name stands for; several if they share a label. */
    public int[] find(String name) {
        return Objects.requireNonNullElse(lookUp(name, Form.ANY_CASE), NameIndex.NONE);
    }

    /** The name itself if it is known, and otherwise its {@link #firstOfGroup}. */
    public String leadingName(String name) {
        return find(name).length > 0 ? name : firstOfGroup(name);
    }

    /** The first protein of a group such as {@code P20339;A0A000}, or the first name in {@code RAB5A|5868}. */
    public static String firstOfGroup(String name) {
        return name.split(name.contains(";") || name.indexOf('|') <= 2 ? ";" : "\\|", 2)[0];
    }

    /** As {@link #find}, but not in another letter case. */
    public int[] findAsWritten(String name) {
        return Objects.requireNonNullElse(lookUp(name, Form.BARE), NameIndex.NONE);
    }

    /** Whether it matches only in another letter case, which the rest of its file may rule out. */
    public boolean needsOtherCase(String name) {
        int[] inAnyCase = lookUpAs(Form.ANY_CASE, name);
        return inAnyCase != null && inAnyCase.length > 0 && lookUp(name, Form.BARE) == null;
    }

    /**
     * For all the names of one file. If it has both {@code Dl} and {@code dl}, they are two genes.
     *
     * @param inOtherCase receives the names that {@link #needsOtherCase}
     */
    int[][] findAll(List<String> words, Set<String> inOtherCase) {
        int[][] found = new int[words.size()][];
        List<Integer> unknown = new ArrayList<>();
        for (int i = 0; i < found.length; i++) {
            found[i] = findAsWritten(words.get(i));
            if (found[i].length == 0 && needsOtherCase(words.get(i))) {
                unknown.add(i);
                inOtherCase.add(words.get(i));
            }
        }
        Set<String> taken = new HashSet<>();
        for (int i = 0; i < found.length && !unknown.isEmpty(); i++) {
            if (found[i].length > 0) {
                taken.add(Form.ANY_CASE.of(words.get(i)));
            }
        }
        unknown.stream()
                .filter(i -> !taken.contains(Form.ANY_CASE.of(words.get(i))))
                .forEach(i -> found[i] = find(words.get(i)));
        return found;
    }

    /** A file's proteins, by the kind of name that matches the most; the first, in a tie. */
    public Matches match(List<Mentions> kinds) {
        return kinds.stream()
                .map(kind -> new Matches(this, kind))
                .max(Comparator.comparingInt(Matches::proteinsFound))
                .orElseThrow();
    }

    private int @Nullable [] lookUp(String name, Form loosest) {
        for (Form form : Form.values()) {
            int[] found = lookUpAs(form, name);
            if (found != null || form == loosest) {
                return found;
            }
        }
        return null;
    }

    private int @Nullable [] lookUpAs(Form form, String name) {
        String key = form.of(name);
        for (List<Tier> level : levels) {
            int[] found = lookUp(level, form, key);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static int @Nullable [] lookUp(List<Tier> level, Form form, String key) {
        int[] proteins = null;
        for (Tier tier : level) {
            int[] numbers = tier.index.find(form, key);
            if (numbers != null && (proteins == null || proteins.length == 0)) {
                proteins = NameIndex.NONE;
                for (int number : numbers) {
                    proteins = NameIndex.union(proteins, tier.proteins.apply(number));
                }
            }
        }
        return proteins;
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
