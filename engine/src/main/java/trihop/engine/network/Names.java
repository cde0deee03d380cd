package trihop.engine.network;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * The two numberings of a network's proteins. Computation uses the <em>protein number</em>; results use the
 * <em>code</em>, a name's place in sorted order.
 */
public final class Names {
    private final String[] sorted;
    private final int[] codeOfProtein;
    private final int[] proteinOfCode;

    Names(String[] sorted, int[] codeOfProtein) {
        this.sorted = sorted;
        this.codeOfProtein = codeOfProtein;
        proteinOfCode = new int[sorted.length];
        for (int protein = 0; protein < sorted.length; protein++) {
            proteinOfCode[codeOfProtein[protein]] = protein;
        }
    }

    public int count() {
        return sorted.length;
    }

    /** Every name, by code. */
    public List<String> sorted() {
        return Collections.unmodifiableList(Arrays.asList(sorted));
    }

    public String of(int protein) {
        return sorted[codeOfProtein[protein]];
    }

    public int code(int protein) {
        return codeOfProtein[protein];
    }

    public int protein(int code) {
        return proteinOfCode[code];
    }

    /** The number of the protein with exactly this name. */
    public OptionalInt find(String name) {
        int code = Arrays.binarySearch(sorted, name);
        return code < 0 ? OptionalInt.empty() : OptionalInt.of(proteinOfCode[code]);
    }
}
