package trihop.io.table;

import java.util.List;
import java.util.Set;

/** What a column holds, other than proteins, and the header words that say so. */
public enum Role {
    SCORE("score weight confidence prob probability mist", "combined final edge interaction predicted pred", true),
    FOLD("fold", "cv test id number", false),
    /** Whether a pair was found to interact. */
    OUTCOME(
            "label labels class y result outcome call positive interacts interacting interaction interact interactions ppi"
                    + " truth gold final value freq weight response flag target",
            "is has true ground standard score test retest binary edge pair y 2 h",
            false),
    /** Whether a pair was found not to. */
    NEGATION("negative decoy noninteracting", "is", false),
    /** The kind of an interaction, such as physical or genetic. */
    TYPE("interaction type relation relationship", "shared edge data experimental system", false),
    /** Whether {@code reconstruct} kept or added an edge. */
    STATUS("status", "", false),
    SPECIES("organism species taxon taxid tax taxonomy", "id ncbi name identifier", true),
    COMPLEX("complex complexes cluster clusters module community", "id name number no ac accession protein", true),
    MEMBERS("member members subunit subunits participant participants molecules components", "complex", true),
    ESSENTIAL("essential essentiality nonessential viable dispensable", "is gene status consensus", true),
    /** Whether a row is a search engine's decoy or a contaminant. */
    DECOY("reverse contaminant decoy", "potential is c", false),
    SEQUENCE("sequence sequences seq", "protein aa amino acid", false),
    REPLICATE("replicate rep replica", "biological technical id number", false),
    ALIAS("alias aliases synonym synonyms syn previous prev", "gene symbol symbols name names", true),
    /** What pandas calls its index. */
    INDEX("index unnamed", "level 0", false);

    @SuppressWarnings("ImmutableEnumChecker") // A vocabulary cannot be changed.
    private final Set<String> keys;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<String> companions;

    private final boolean allowsOtherWords;

    Role(String keys, String companions, boolean allowsOtherWords) {
        this.keys = Vocabulary.of(keys);
        this.companions = Vocabulary.of(companions);
        this.allowsOtherWords = allowsOtherWords;
    }

    /** 2 if these words say just this, 1 if they say it among other things, and otherwise 0. */
    int fit(List<String> words) {
        boolean hasKey = false;
        boolean hasOthers = false;
        for (String word : words) {
            hasKey |= keys.contains(word);
            hasOthers |= !keys.contains(word) && !companions.contains(word);
        }
        return !hasKey ? 0 : !hasOthers ? 2 : allowsOtherWords ? 1 : 0;
    }
}
