package trihop.io.names;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.Counts;

/** The network's proteins for each that a file mentions, and what failed to match on either side. */
public final class Matches {
    private static final int EXAMPLES = 5;

    /** A second species that matches this share as well as the first may as well be the network's. */
    private static final double CLOSE_SECOND = 0.8;

    public final Mentions mentions;

    private final Resolver resolver;
    private final int[][] proteins;
    private final BitSet found = new BitSet();
    private final SortedSet<String> matched = new TreeSet<>();
    private final SortedSet<String> unmatched = new TreeSet<>();
    private final SortedSet<String> byCase = new TreeSet<>();
    private final SortedSet<String> caseRuledOut = new TreeSet<>();
    private final SortedSet<String> shared = new TreeSet<>();

    /** The numbers of the file's proteins by their species, which is empty where it is not stated. */
    private final Map<String, List<Integer>> bySpecies = new TreeMap<>();

    private final List<String> speciesRead = new ArrayList<>();
    private @Nullable String rivalSpecies;

    Matches(Resolver resolver, Mentions mentions) {
        this.resolver = resolver;
        this.mentions = mentions;
        proteins = new int[mentions.names().size()][0];
        Map<String, String> canonical = new HashMap<>();
        for (int number = 0; number < proteins.length; number++) {
            if (!name(number).isEmpty()) {
                String species = canonical.computeIfAbsent(
                        mentions.speciesOf(number), spelling -> spelling.isEmpty() ? "" : Species.canonical(spelling));
                bySpecies.computeIfAbsent(species, first -> new ArrayList<>()).add(number);
            }
        }
        take(bySpecies.getOrDefault("", List.of()), true);
        matchSpecies();
        unmatched.removeAll(matched);
    }

    /** Reads the network's species; then any other, such as a virus, of which the network has most genes by names of their own. */
    private void matchSpecies() {
        Map<String, Long> counts = new TreeMap<>();
        bySpecies.forEach((species, numbers) -> counts.put(
                species,
                namesOf(numbers)
                        .filter(name -> resolver.findAsWritten(name).length > 0)
                        .count()));
        counts.remove("");
        List<String> ranked = counts.keySet().stream()
                .sorted(Comparator.<String, Boolean>comparing(species -> !resolver.species.contains(species))
                        .thenComparingLong(species -> -counts.getOrDefault(species, 0L))
                        .thenComparing(species -> !species.equals(Species.HUMAN)))
                .toList();
        Set<String> claimed = new HashSet<>();
        for (String species : ranked) {
            List<Integer> numbers = bySpecies.getOrDefault(species, List.of());
            long count = counts.getOrDefault(species, 0L);
            boolean stated = resolver.species.contains(species);
            boolean first =
                    species.equals(ranked.getFirst()) && (resolver.species.isEmpty() || !Species.isNumber(species));
            if (stated || first) {
                // Mouse Akt1 is not human AKT1, so without a known species most names must match as they are.
                take(
                        numbers,
                        stated
                                || count
                                        >= namesOf(numbers)
                                                .filter(resolver::needsOtherCase)
                                                .count());
                speciesRead.add(species);
            } else if (!speciesRead.isEmpty()) {
                takeOther(species, numbers, claimed);
                if (resolver.species.isEmpty()
                        && rivalSpecies == null
                        && count > 0
                        && (double) count >= CLOSE_SECOND * (double) counts.getOrDefault(ranked.getFirst(), 0L)) {
                    rivalSpecies = species;
                }
            }
            namesOf(numbers).forEach(claimed::add);
        }
    }

    private void takeOther(String species, List<Integer> numbers, Set<String> claimed) {
        Predicate<String> isOwn = name -> !claimed.contains(name) && resolver.findAsWritten(name).length > 0;
        boolean inNetwork =
                2 * namesOf(numbers).filter(isOwn).count() > namesOf(numbers).count();
        for (int number : numbers) {
            int[] qualified = resolver.findAsWritten(Namesakes.qualified(name(number), mentions.speciesOf(number)));
            if (qualified.length > 0 || (inNetwork && isOwn.test(name(number)))) {
                record(number, qualified.length > 0 ? qualified : resolver.findAsWritten(name(number)));
            }
        }
        if (inNetwork) {
            speciesRead.add(species);
        }
    }

    private void take(List<Integer> numbers, boolean inAnyCase) {
        Set<String> inOtherCase = new HashSet<>();
        int[][] all = resolver.findAll(numbers.stream().map(this::name).toList(), inOtherCase);
        for (int i = 0; i < all.length; i++) {
            int number = numbers.get(i);
            String name = name(number);
            int[] qualified = mentions.species().isEmpty()
                    ? NameIndex.NONE
                    : resolver.findAsWritten(Namesakes.qualified(name, mentions.speciesOf(number)));
            boolean otherCase = qualified.length == 0 && inOtherCase.contains(name);
            if (otherCase) {
                (inAnyCase && all[i].length > 0 ? byCase : caseRuledOut).add(name);
            }
            record(number, qualified.length > 0 ? qualified : otherCase && !inAnyCase ? NameIndex.NONE : all[i]);
        }
    }

    private void record(int number, int[] own) {
        proteins[number] = own;
        IntStream.of(own).forEach(found::set);
        (own.length > 0 ? matched : unmatched).add(name(number));
        if (own.length > 1) {
            shared.add(name(number));
        }
    }

    private Stream<String> namesOf(List<Integer> numbers) {
        return numbers.stream().map(this::name).distinct();
    }

    private String name(int number) {
        return mentions.names().get(number);
    }

    /** The network's proteins for one of the file's; several if they share its label. */
    public int[] of(int number) {
        return proteins[number];
    }

    /** The network's proteins that the file names. */
    public BitSet found() {
        return (BitSet) found.clone();
    }

    public int proteinsFound() {
        return found.cardinality();
    }

    /** Whether a protein of the file matched only in another letter case. */
    public boolean isByCase(int number) {
        return byCase.contains(name(number));
    }

    public boolean isMostlyByCase() {
        return 2 * byCase.size() > matched.size();
    }

    /** The names that match nothing, of the species that were read. */
    public SortedSet<String> unmatched() {
        return unmatched;
    }

    /** The matches, as a share of the smaller side. */
    public double overlap() {
        return (double) proteinsFound()
                / Math.max(1, Math.min(resolver.names.size(), matched.size() + unmatched.size()));
    }

    /** What failed to match on both sides, as phrases for the user. */
    public List<String> gaps() {
        List<String> gaps = new ArrayList<>();
        if (!unmatched.isEmpty()) {
            gaps.add("the network lacks " + Counts.of(unmatched.size()) + " of its "
                    + Counts.of(matched.size() + unmatched.size(), "protein") + " ("
                    + Cells.quoteSome(unmatched, EXAMPLES) + ")");
        }
        List<String> unnamed = IntStream.range(0, resolver.names.size())
                .filter(x -> !found.get(x))
                .mapToObj(resolver.names::get)
                .sorted()
                .toList();
        if (!unnamed.isEmpty()) {
            gaps.add("it never names " + Counts.of(unnamed.size()) + " of the network's "
                    + Counts.of(resolver.names.size(), "protein") + " (" + Cells.quoteSome(unnamed, EXAMPLES) + ")");
        }
        return gaps;
    }

    /** How the names were matched, where that was not plain, as phrases for the user. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        long stated = bySpecies.keySet().stream()
                .filter(species -> !species.isEmpty())
                .count();
        if (stated > speciesRead.size() && !speciesRead.isEmpty()) {
            remarks.add("of its " + stated + " species, read "
                    + speciesRead.stream().map(Species::describe).collect(Collectors.joining(" and ")));
        }
        if (!byCase.isEmpty()) {
            remarks.add("matched " + Counts.of(byCase.size(), "name") + " in another letter case ("
                    + Cells.quoteSome(byCase, EXAMPLES) + ")");
        }
        if (!shared.isEmpty()) {
            remarks.add("took every protein of a shared label (" + Cells.quoteSome(shared, EXAMPLES) + ")");
        }
        return remarks;
    }

    /** Why the matches may not be those that the user meant. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        if (rivalSpecies != null) {
            doubts.add("its species " + Species.describe(speciesRead.getFirst()) + " was taken for the network's, but "
                    + Species.describe(rivalSpecies) + " matches about as well; --species says which is right");
        }
        if (!caseRuledOut.isEmpty() && !matched.isEmpty()) {
            doubts.add("names that differ from the network's only in letter case were taken for other genes: "
                    + Cells.quoteSome(caseRuledOut, EXAMPLES));
        }
        if (isMostlyByCase() && byCase.stream().allMatch(name -> Character.isUpperCase(name.charAt(0)))) {
            doubts.add("most of its names match only in another letter case, so they may be of another species");
        }
        return doubts;
    }

    /** What to try if few names match or none, to follow a semicolon. */
    public String advice() {
        String species = bySpecies.keySet().stream()
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse("");
        if (!species.isEmpty() && (speciesRead.isEmpty() || caseRuledOut.size() > matched.size())) {
            String own = speciesRead.isEmpty() ? species : speciesRead.getFirst();
            return "it is of species " + Species.describe(own)
                    + ", which does not seem to be the network's; if it is, add --species "
                    + (own.contains(" ") ? "'" + own + "'" : own);
        }
        return "if the two name proteins in different ways, give --labels a table that has both kinds of name";
    }

    /** For a file that matches nothing. */
    public String failure() {
        return (unmatched.isEmpty()
                        ? ""
                        : "it has " + Cells.quoteSome(unmatched, EXAMPLES) + ", and the network has "
                                + Cells.quoteSome(
                                        resolver.names.stream().sorted().toList(), 2) + "; ")
                + advice();
    }
}
