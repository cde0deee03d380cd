package trihop.engine.method;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.select.CandidateRanks;
import trihop.engine.sweep.AvailableMemory;
import trihop.engine.sweep.Finished;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Workers;

/** Combines the ranks that several methods give each pair among the candidates. Tied pairs share their mean rank. */
final class Stack implements Scorer {
    enum Rule {
        /** Of the percentile ranks. */
        MEAN,
        MAX,
        /** Σ 1/rank, the best pair's being 1. */
        DOWDALL
    }

    /** Its total, its place in a bucket, and some of those buckets being sorted. */
    private static final int BYTES_PER_PAIR = 24;

    private static final int KEY_BITS = 20;

    /** For each target, its pair with each earlier protein. Ranks add up exactly in a double, whose sign is set once a member has evidence for the pair. */
    private final MemorySegment totals;

    private final Arena arena = Arena.ofShared();

    private final double divisor;
    private final List<String> warnings = new ArrayList<>();

    /** Prepares and closes the members one at a time. */
    Stack(Rule rule, Network network, Workers workers, List<Supplier<Scorer>> members) {
        if (network.proteinCount() > CandidateRanks.MAX_PROTEINS) {
            throw new RefusedException(
                    "a stack can rank the pairs of at most " + CandidateRanks.MAX_PROTEINS + " proteins");
        }
        AvailableMemory.here()
                .require(
                        bytes(network),
                        "ranking every pair of " + network.proteinCount() + " proteins",
                        "use one method alone");
        totals = arena.allocate(JAVA_DOUBLE, place(0, network.proteinCount()));
        double candidates = Math.max(1, network.unmappedPairCount());
        for (Supplier<Scorer> member : members) {
            try (Scorer scorer = member.get()) {
                warnings.addAll(scorer.warnings());
                CandidateRanks.visit(new Sweep(network, scorer, workers), (x, y, rank, hasEvidence) -> {
                    double stored = totals.getAtIndex(JAVA_DOUBLE, place(x, y));
                    double total = switch (rule) {
                        case MEAN -> Math.abs(stored) + rank;
                        case MAX -> Math.max(Math.abs(stored), rank);
                        case DOWDALL -> Math.abs(stored) + 1 / (candidates + 1 - rank);
                    };
                    totals.setAtIndex(JAVA_DOUBLE, place(x, y), Math.copySign(total, hasEvidence ? -1 : stored));
                });
            } catch (RuntimeException | Error e) {
                arena.close();
                throw e;
            }
        }
        divisor = switch (rule) {
            case MEAN -> candidates * members.size();
            case MAX -> candidates;
            case DOWDALL -> 1;
        };
    }

    static long bytes(Network network) {
        return BYTES_PER_PAIR * (network.unmappedPairCount() + network.edgeCount());
    }

    /** From a name such as {@code mean:rnm+mps-t}. */
    static Method named(String name) {
        String[] parts = name.split(":", 2);
        Rule rule = Stream.of(Rule.values())
                .filter(each -> each.name().equalsIgnoreCase(parts[0].strip()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "unknown stacking rule '" + parts[0] + "'; choose from mean, max, dowdall"));
        List<Method> members = Stream.of(parts[1].split("\\+", -1))
                .map(member -> Methods.named(member.strip()))
                .toList();
        List<String> names = members.stream().map(Method::name).toList();
        if (names.size() < 2 || Set.copyOf(names).size() < names.size()) {
            throw new RefusedException(
                    "a stack joins two or more different methods, as in mean:rnm+mps-t, not '" + name + "'");
        }
        Set<Method.Trait> traits = EnumSet.of(Method.Trait.CANDIDATES_ONLY);
        members.forEach(member -> traits.addAll(member.traits()));
        traits.remove(Method.Trait.QUICK);
        return new Method(
                rule.name().toLowerCase(Locale.ROOT) + ":" + String.join("+", names),
                "A stack of ranks",
                "Wang et al. 2023",
                "that of its members, and 12n^2 bytes",
                traits,
                Method.parametersOf(members),
                (network, parameters, workers) -> {
                    Stack stack = new Stack(
                            rule,
                            network,
                            workers,
                            members.stream()
                                    .<Supplier<Scorer>>map(
                                            member -> () -> member.prepareAsMember(network, parameters, workers))
                                    .toList());
                    if (traits.contains(Method.Trait.WEIGHTED)) {
                        members.forEach(member -> stack.warnings.addAll(member.warningsOn(network)));
                    }
                    return stack;
                });
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        return () -> Finished.of((x, y, unset) -> x < y ? (float) exact(x, y) : 0);
    }

    @Override
    public boolean hasEvidence(int source, int target) {
        return totals.getAtIndex(JAVA_DOUBLE, place(source, target)) < 0;
    }

    @Override
    public boolean breaksTies() {
        return true;
    }

    /** What rounding to float32 took off, since that cannot tell apart neighbouring ranks among millions. */
    @Override
    public int tieBreak(int source, int target) {
        double exact = exact(Math.min(source, target), Math.max(source, target));
        return (int) Math.round((1 + (exact - (float) exact) / Math.ulp((float) exact)) * (1 << KEY_BITS));
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public void close() {
        arena.close();
    }

    private double exact(int x, int y) {
        return Math.abs(totals.getAtIndex(JAVA_DOUBLE, place(x, y))) / divisor;
    }

    private static long place(int x, int y) {
        return (long) y * (y - 1) / 2 + x;
    }
}
