package trihop.cli;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trihop.engine.method.Method;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.io.Labels;
import trihop.io.Notes;
import trihop.io.table.Counts;

/**
 * Names the proteins that got fewer partners than were asked for, and says what to try.
 *
 * @param limited whether the user has ruled out some partners
 */
record ShortLists(Network network, Labels labels, Method method, Scope scope, boolean limited) {
    private static final int MAX_SHOWN = 10;

    /** @param baits empty if every protein has a list */
    void tell(PairTable table, List<String> baits, int asked, Notes notes) {
        Names names = network.names();
        int[] found = countByProtein(table, names);
        int[] listed = baits.isEmpty()
                ? IntStream.range(0, names.count())
                        .map(names::protein)
                        .filter(x -> found[x] > 0 || candidates(x).findAny().isPresent())
                        .toArray()
                : baits.stream()
                        .distinct()
                        .sorted()
                        .mapToInt(name -> names.find(name).orElseThrow())
                        .toArray();
        // A table of profiles is a network with no edges at all.
        IntPredicate isolated = x -> network.edgeCount() > 0 && network.degree(x) == 0;
        int[] alone = IntStream.of(listed).filter(isolated).toArray();
        int[] few = IntStream.of(listed)
                .filter(x -> found[x] < asked && !isolated.test(x))
                .toArray();
        if (few.length > 0) {
            notes.accept("found fewer than " + Counts.of(asked, "partner") + " with any evidence for "
                    + Counts.of(few.length, "protein") + ": " + listing(few, x -> " has " + found[x])
                    + advice(few, found));
        }
        if (alone.length > 0) {
            String finding = "the network has no edge for " + Counts.of(alone.length, "protein")
                    + ", and so no evidence on " + (alone.length == 1 ? "its" : "their") + " partners: "
                    + listing(alone, x -> "") + "; --merge adds a screen that has some";
            if (baits.isEmpty()) {
                notes.accept(finding);
            } else {
                notes.warn(finding);
            }
        }
    }

    // The loop over the rows runs once, interpreted, so it makes no calls.
    private static int[] countByProtein(PairTable table, Names names) {
        int[] codes = table.sourceCodes();
        int[] byCode = new int[names.count()];
        for (int row = table.size() - 1; row >= 0; row--) {
            byCode[codes[row]]++;
        }
        return IntStream.range(0, byCode.length).map(x -> byCode[names.code(x)]).toArray();
    }

    private String listing(int[] proteins, IntFunction<String> detail) {
        return IntStream.of(proteins)
                        .limit(MAX_SHOWN)
                        .mapToObj(x -> {
                            String name = network.names().of(x);
                            return (labels.of(name).isEmpty() || labels.of(name).equals(name)
                                            ? name
                                            : labels.of(name) + " (" + name + ")")
                                    + detail.apply(x);
                        })
                        .collect(Collectors.joining(", "))
                + (proteins.length > MAX_SHOWN ? " and " + Counts.of(proteins.length - MAX_SHOWN) + " more" : "");
    }

    /** The proteins that may be listed as its partners. */
    private IntStream candidates(int x) {
        return IntStream.range(0, network.proteinCount())
                .filter(y -> y != x && scope.allows(x, y) && !network.hasEdge(x, y));
    }

    private String advice(int[] few, int[] found) {
        if (IntStream.of(few)
                .allMatch(x -> candidates(x).skip(found[x]).findAny().isEmpty())) {
            return limited
                    ? "; --partners and --exclude leave no other candidates"
                    : "; the network has no other candidates";
        }
        if (scope.hasQuota()) {
            return "; --max-per-protein may have ruled out the rest";
        }
        if (network.edgeCount() == 0) {
            return "; a lower --min-shared admits more";
        }
        return method.is(Method.Trait.QUICK)
                ? "; --method rwr reaches a protein's whole component, and --merge adds another screen"
                : "; --merge adds another screen";
    }
}
