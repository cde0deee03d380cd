package trihop.io.names;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import trihop.io.table.Counts;

/**
 * Keeps apart the genes of two species that share a symbol, as human and yeast CDC42 do. The species with the most proteins
 * keeps the symbol, and any other gets {@code SYMBOL@taxon}.
 */
public final class Namesakes {
    private final Mentions mentions;
    private final Map<String, Set<String>> speciesOfName = new HashMap<>();
    private final Map<String, Integer> genesOfSpecies = new TreeMap<>();
    private final String main;

    public Namesakes(Mentions mentions) {
        this.mentions = mentions;
        for (int number = 0; number < mentions.species().size(); number++) {
            String name = mentions.names().get(number);
            String species = species(number);
            if (!name.isEmpty()
                    && !species.isEmpty()
                    && speciesOfName
                            .computeIfAbsent(name, first -> new HashSet<>(2))
                            .add(species)) {
                genesOfSpecies.merge(species, 1, Integer::sum);
            }
        }
        main = genesOfSpecies.isEmpty()
                ? ""
                : Collections.max(genesOfSpecies.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    public static String qualified(String symbol, String taxon) {
        return symbol + "@" + taxon;
    }

    private String species(int number) {
        return Species.canonical(mentions.speciesOf(number));
    }

    /** The name that tells this protein from every other in the file. */
    public String name(int number) {
        String name = mentions.names().get(number);
        boolean yields = genesOfSpecies.size() > 1
                && speciesOfName.getOrDefault(name, Set.of()).size() > 1
                && !species(number).equals(main)
                && !species(number).isEmpty();
        return yields ? qualified(name, mentions.speciesOf(number)) : name;
    }

    /** Empty if the file states none. */
    public Set<String> mainSpecies() {
        return main.isEmpty() ? Set.of() : Set.of(main);
    }

    public Optional<String> remark() {
        long renamed = speciesOfName.values().stream()
                .filter(all -> all.size() > 1)
                .mapToLong(all -> all.size() - (all.contains(main) ? 1 : 0))
                .sum();
        return genesOfSpecies.size() < 2
                ? Optional.empty()
                : Optional.of("proteins of " + genesOfSpecies.size() + " species, the most of " + Species.describe(main)
                        + (renamed == 0
                                ? ""
                                : "; wrote " + Counts.of(renamed, "shared symbol") + " of the others as SYMBOL@taxon"));
    }
}
