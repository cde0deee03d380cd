package trihop.engine.internal.method.profiles;

import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.kernel.WalkKernels;

/** One walk while it occupies few proteins, when pushing from those is far cheaper than a lane's pass over every edge. */
final class SparseWalk {
    /** A pushed edge costs about as much as this many edges in a lane. */
    private static final int PUSH_COST = 8;

    private final Walk walk;
    private final double[] inflow;
    private final double[] contact;

    /** The walk's mass over the degree, at each protein. */
    final double[] shares;

    /** The first {@link #reached} hold every protein with a share. */
    final int[] proteins;

    private final boolean[] isReached;
    int reached;
    int rounds;
    boolean ended;

    SparseWalk(Walk walk) {
        this.walk = walk;
        inflow = new double[walk.proteins()];
        contact = new double[walk.proteins()];
        shares = new double[walk.proteins()];
        proteins = new int[walk.proteins()];
        isReached = new boolean[walk.proteins()];
    }

    /** Walks until it ends, has done {@code maxRounds}, or has spread widely. */
    void start(int protein, int maxRounds) {
        for (int i = 0; i < reached; i++) {
            shares[proteins[i]] = 0;
            isReached[proteins[i]] = false;
        }
        reached = 0;
        reach(protein);
        shares[protein] = 1 / walk.degrees[protein];
        rounds = 0;
        ended = false;
        while (!ended && rounds < maxRounds && PUSH_COST * edgesToPush() < walk.looped.entryCount()) {
            for (int i = 0, count = reached; i < count; i++) {
                push(proteins[i]);
            }
            ended = settle() <= walk.tau;
            rounds++;
        }
    }

    private long edgesToPush() {
        long edges = 0;
        for (int i = 0; i < reached; i++) {
            int protein = proteins[i];
            edges += shares[protein] > 0 ? walk.looped.end(protein) - walk.looped.start(protein) : 1;
        }
        return edges;
    }

    private void push(int from) {
        SparseMatrix matrix = walk.looped;
        double share = shares[from];
        for (int entry = matrix.start(from), end = matrix.end(from); share > 0 && entry < end; entry++) {
            int to = matrix.column(entry);
            reach(to);
            inflow[to] += matrix.value(entry) * share;
            contact[to] += matrix.value(entry);
        }
    }

    private void reach(int protein) {
        if (!isReached[protein]) {
            isReached[protein] = true;
            proteins[reached++] = protein;
        }
    }

    /** Ends the round, and returns the mass that it moved. */
    private double settle() {
        double total = 0;
        for (int i = 0; i < reached; i++) {
            int protein = proteins[i];
            inflow[protein] = WalkKernels.remainder(
                    inflow[protein], contact[protein], shares[protein] > 0 ? walk.occupied : walk.empty);
            contact[protein] = 0;
            total += inflow[protein];
        }
        double change = 0;
        for (int i = 0; i < reached && total > 0; i++) {
            int protein = proteins[i];
            double mass = inflow[protein] / total;
            change += Math.abs(mass - shares[protein] * walk.degrees[protein]);
            shares[protein] = mass / walk.degrees[protein];
            inflow[protein] = 0;
        }
        return change;
    }
}
