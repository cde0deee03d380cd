package trihop.io.pairs;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Why a row is no edge. */
enum Omission {
    GENETIC("genetic"),
    NEGATIVE("negative"),
    PROTEIN_DNA("protein-DNA"),
    NON_PROTEIN("with a non-protein"),
    COMPLEX("with a complex"),
    FUNCTIONAL("not physical"),
    NO_OUTCOME("neither positive nor negative"),
    HIGH_FDR("with a false discovery rate above 0.05"),
    UNWANTED("by --where"),
    OTHER_TAXON("of other taxa"),
    LOW_SCORE("scoring below"),
    NO_SCORE("without a score");

    final String phrase;

    Omission(String phrase) {
        this.phrase = phrase;
    }

    /** Whether a default filter gives it, and not the user's own. */
    boolean isByDefault() {
        return compareTo(UNWANTED) < 0;
    }

    /** By the types of interaction of Cytoscape, Pathway Commons and GeneMANIA; null for a physical or an unknown one. */
    static @Nullable Omission ofType(String type) {
        String words = StringUtils.strip(type, "()").toLowerCase(Locale.ROOT);
        return switch (words) {
            case "pd", "protein-dna", "controls-expression-of" -> PROTEIN_DNA;
            case "gl" -> GENETIC;
            case "pr",
                    "rc",
                    "cr",
                    "pm",
                    "mp",
                    "chemical-affects",
                    "reacts-with",
                    "used-to-produce",
                    "consumption-controlled-by",
                    "controls-production-of",
                    "controls-transport-of-chemical" -> NON_PROTEIN;
            case "catalysis-precedes",
                    "neighbor-of",
                    "co-expression",
                    "coexpression",
                    "co-localization",
                    "colocalization",
                    "colocalisation",
                    "co-localisation",
                    "shared protein domains",
                    "pathway" -> FUNCTIONAL;
            default ->
                words.contains("genetic") || words.startsWith("synthetic ")
                        ? GENETIC
                        : words.startsWith("controls-") ? FUNCTIONAL : words.startsWith("meta-") ? COMPLEX : null;
        };
    }
}
