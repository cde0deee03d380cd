package trihop.engine.internal.method.profiles;

import static trihop.engine.internal.kernel.WalkKernels.LANES;

import java.util.Arrays;
import trihop.engine.internal.kernel.WalkKernels;

/** One thread's walks, side by side. A lane whose walk ends takes the next at once. */
final class WalkLanes {
    /** Hears of each walk as it stops. The array of masses is reused. */
    @FunctionalInterface
    interface Listener {
        /** A walk has {@code ended} if it came to rest, and was not merely out of rounds. */
        void stopped(int start, float[] masses, int rounds, boolean ended);
    }

    private static final int ALL_LANES = (1 << LANES) - 1;

    private final Walk walk;
    private final int maxRounds;
    private final Listener listener;
    private final SparseWalk sparse;
    private final int[] starts = new int[LANES];
    private final int[] rounds = new int[LANES];
    private final double[] totals = new double[LANES];
    private final double[] scales = new double[LANES];
    private final double[] changes = new double[LANES];
    private final float[][] masses;
    private double[] shares;
    private double[] next;
    private int busyLanes;

    WalkLanes(Walk walk, int maxRounds, Listener listener) {
        this.walk = walk;
        this.maxRounds = maxRounds;
        this.listener = listener;
        sparse = new SparseWalk(walk);
        masses = new float[LANES][walk.proteins()];
        shares = new double[WalkKernels.offset(walk.proteins())];
        next = new double[shares.length];
    }

    /** Starts a walk, and advances the others until there is a lane for the one after it. */
    void add(int start) {
        sparse.start(start, maxRounds);
        if (sparse.ended || sparse.rounds == maxRounds) {
            reportSparseWalk(start);
            return;
        }
        int lane = Integer.numberOfTrailingZeros(~busyLanes);
        for (int i = 0; i < sparse.reached; i++) {
            shares[WalkKernels.offset(sparse.proteins[i]) + lane] = sparse.shares[sparse.proteins[i]];
        }
        starts[lane] = start;
        rounds[lane] = sparse.rounds;
        busyLanes |= 1 << lane;
        while (busyLanes == ALL_LANES) {
            advance();
        }
    }

    void drain() {
        while (busyLanes != 0) {
            advance();
        }
    }

    private void reportSparseWalk(int start) {
        Arrays.fill(masses[0], 0);
        for (int i = 0; i < sparse.reached; i++) {
            int protein = sparse.proteins[i];
            masses[0][protein] = (float) (sparse.shares[protein] * walk.degrees[protein]);
        }
        listener.stopped(start, masses[0], sparse.rounds, sparse.ended);
    }

    private void advance() {
        WalkKernels kernels = WalkKernels.current();
        kernels.flow(walk.looped, shares, walk.occupied, walk.empty, next, totals);
        Arrays.setAll(scales, lane -> totals[lane] > 0 ? 1 / totals[lane] : 0);
        kernels.settle(walk.degrees, scales, shares, next, changes);

        int stalled = 0;
        int ended = 0;
        int stopped = 0;
        for (int lane = 0; lane < LANES; lane++) {
            stalled |= totals[lane] == 0 ? 1 << lane : 0;
            ended |= totals[lane] == 0 || changes[lane] <= walk.tau ? 1 << lane : 0;
            stopped |= ++rounds[lane] == maxRounds ? 1 << lane : 0;
        }
        stopped = (stopped | ended) & busyLanes;
        // A walk whose mass is all resisted stays where it was.
        takeMasses(shares, stopped & stalled);
        takeMasses(next, stopped & ~stalled);
        double[] old = shares;
        shares = next;
        next = old;

        busyLanes &= ~stopped;
        for (int rest = stopped; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            listener.stopped(starts[lane], masses[lane], rounds[lane], (ended >> lane & 1) != 0);
        }
    }

    /** Moves these lanes out of a state. A few rows at a time, so that the lanes share their trip through the cache. */
    private void takeMasses(double[] state, int lanes) {
        int rows = 128;
        for (int first = 0; lanes != 0 && first < walk.proteins(); first += rows) {
            for (int rest = lanes; rest != 0; rest &= rest - 1) {
                takeLane(state, Integer.numberOfTrailingZeros(rest), first, Math.min(walk.proteins(), first + rows));
            }
        }
    }

    private void takeLane(double[] state, int lane, int first, int end) {
        float[] out = masses[lane];
        for (int protein = first; protein < end; protein++) {
            int at = WalkKernels.offset(protein) + lane;
            out[protein] = (float) (state[at] * walk.degrees[protein]);
            state[at] = 0;
        }
    }
}
