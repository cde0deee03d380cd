package trihop.engine.select;

import java.util.List;

/**
 * Pairs, best first. Equal scores are ordered by the method's secondary key, then by source and target name.
 *
 * @param shortLists how many lists (the one, or one for each protein) ran out of pairs with evidence
 * @param cutTies the ties through which the end of a list cuts
 */
public record Ranking(PairTable pairs, int shortLists, List<Tie> cutTies) {
    /** {@code size} pairs share a rank, and the first {@code kept} by name are in the list. */
    public record Tie(float score, long size, int kept) {}
}
