package trihop.engine.network;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;

/**
 * The two numberings of a network's proteins. Computation uses the <em>protein number</em>; results use the
 * <em>code</em>, a name's place in sorted order.
 */
public final class Names {
    private final String[] sorted;
    private final List<String> sortedView;
    private final int[] codeOfProtein;
    private final int[] proteinOfCode;

    Names(String[] sorted, int[] codeOfProtein) {
        this.sorted = sorted;
        sortedView = Collections.unmodifiableList(Arrays.asList(sorted));
        this.codeOfProtein = codeOfProtein;
        proteinOfCode = Ascending.places(codeOfProtein, sorted.length);
    }

    /** The same names and codes, with protein order[p] as protein p. */
    Names reordered(int[] order) {
        int[] codes = new int[order.length];
        for (int protein = 0; protein < order.length; protein++) {
            codes[protein] = codeOfProtein[order[protein]];
        }
        return new Names(sorted, codes);
    }

    public int count() {
        return sorted.length;
    }

    /** Every name, by code. */
    public List<String> sorted() {
        return sortedView;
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

    /** The number of the protein with exactly this name. It refuses a name that the network lacks. */
    public int number(String name) {
        return find(name).orElseThrow(() -> new RefusedException("the network has no protein '" + name + "'"));
    }

    /** The number of the protein with exactly this name, if there is one. */
    public OptionalInt find(String name) {
        int code = Arrays.binarySearch(sorted, name);
        return code < 0 ? OptionalInt.empty() : OptionalInt.of(proteinOfCode[code]);
    }
}
