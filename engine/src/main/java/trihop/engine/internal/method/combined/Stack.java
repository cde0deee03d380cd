package trihop.engine.internal.method.combined;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import trihop.engine.RefusedException;
import trihop.engine.internal.select.CandidateRanks;
import trihop.engine.internal.sweep.PairScores;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** Combines the ranks that several methods give each pair among the candidates. Tied pairs share their mean rank. */
public final class Stack {
    public enum Rule {
        /** Of the percentile ranks. */
        MEAN,
        MAX,
        /** Σ 1/rank, the best pair's being 1. */
        DOWDALL
    }

    private static final int KEY_BITS = 20;

    private final Rule rule;
    private final double candidates;
    private final double divisor;
    private final CandidateRanks[] members;

    private Stack(Rule rule, Network network, List<CandidateRanks> members) {
        this.rule = rule;
        this.members = members.toArray(new CandidateRanks[0]);
        candidates = Math.max(1, network.unmappedPairCount());
        divisor = switch (rule) {
            case MEAN -> candidates * members.size();
            case MAX -> candidates;
            case DOWDALL -> 1;
        };
    }

    /** From a name such as {@code mean:rnm+mps-t}. */
    public static Method named(String name, Function<String, Method> registry) {
        String[] parts = name.split(":", 2);
        Rule rule = Stream.of(Rule.values())
                .filter(each -> each.name().equalsIgnoreCase(parts[0].strip()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "unknown stacking rule '" + parts[0] + "'; choose from mean, max, dowdall"));
        List<Method> members = Stream.of(parts[1].split("\\+", -1))
                .map(member -> registry.apply(member.strip()))
                .toList();
        List<String> names = members.stream().map(Method::name).toList();
        if (names.size() < 2 || Set.copyOf(names).size() < names.size()) {
            throw new RefusedException(
                    "a stack joins two or more different methods, as in mean:rnm+mps-t, not '" + name + "'");
        }

        Set<Method.Trait> traits = EnumSet.of(Method.Trait.CANDIDATES_ONLY);
        members.forEach(member -> traits.addAll(member.traits()));
        traits.removeAll(Set.of(Method.Trait.QUICK, Method.Trait.TRAINED));
        return new Method(
                rule.name().toLowerCase(Locale.ROOT) + ":" + String.join("+", names),
                "A stack of ranks",
                "Wang et al. 2023",
                "that of its members, and up to " + (6 + 2 * members.size()) + "n^2 bytes",
                traits,
                Members.parameters(members),
                (network, parameters, workers) -> of(
                                rule,
                                network,
                                workers,
                                members.stream()
                                        .<Supplier<Scorer>>map(
                                                member -> () -> Members.prepare(member, network, parameters, workers))
                                        .toList())
                        .withWarnings(members.stream()
                                .filter(member -> traits.contains(Method.Trait.WEIGHTED))
                                .flatMap(member -> member.warningsOn(network).stream())
                                .toList()));
    }

    /** Prepares and closes the members one at a time. */
    public static Scorer of(Rule rule, Network network, Workers workers, List<Supplier<Scorer>> members) {
        int n = network.proteinCount();
        if (n > CandidateRanks.MAX_PROTEINS) {
            throw new RefusedException(
                    "a stack can rank the pairs of at most " + CandidateRanks.MAX_PROTEINS + " proteins");
        }
        String purpose = "ranking every pair of " + n + " proteins";
        String remedy = "use one method alone";
        workers.memory().require(bytes(network, members.size()), purpose, remedy);
        Arena arena = workers.memory().reserve(members.size() * CandidateRanks.bytes(n), purpose, remedy);
        return Scorer.holding(arena::close, () -> {
            List<CandidateRanks> ranks = new ArrayList<>();
            List<String> warnings = new ArrayList<>();
            for (Supplier<Scorer> member : members) {
                try (Scorer scorer = member.get()) {
                    warnings.addAll(scorer.warnings());
                    ranks.add(new CandidateRanks(new Sweep(network, scorer, workers), arena));
                }
            }
            Stack stack = new Stack(rule, network, ranks);
            return Scorer.of(PairScores.inTiles(() -> stack::score))
                    .withRule(
                            RankingRule.DEFAULT.withSupport(stack::hasEvidence).withTieKey(stack::lostDigits))
                    .withWarnings(warnings);
        });
    }

    /** The most that a stack takes, besides its members. */
    public static long bytes(Network network, int members) {
        return members * CandidateRanks.bytes(network.proteinCount()) + CandidateRanks.scratchBytes(network);
    }

    private void score(int[] sources, int[] targets, int count, float[] scores) {
        for (int pair = 0; pair < count; pair++) {
            scores[pair] = (float) exact(sources[pair], targets[pair]);
        }
    }

    private boolean hasEvidence(int x, int y) {
        for (CandidateRanks member : members) {
            if (member.hasEvidence(Math.min(x, y), Math.max(x, y))) {
                return true;
            }
        }
        return false;
    }

    /** What rounding to float32 took off, since that cannot tell apart neighbouring ranks among millions. */
    private int lostDigits(int x, int y) {
        double exact = exact(Math.min(x, y), Math.max(x, y));
        return (int) Math.round((1 + (exact - (float) exact) / Math.ulp((float) exact)) * (1 << KEY_BITS));
    }

    /** Ranks add up exactly in a double. */
    private double exact(int x, int y) {
        double total = 0;
        for (CandidateRanks member : members) {
            double rank = member.of(x, y);
            total = switch (rule) {
                case MEAN -> total + rank;
                case MAX -> Math.max(total, rank);
                case DOWDALL -> total + 1 / (candidates + 1 - rank);
            };
        }
        return total / divisor;
    }
}
