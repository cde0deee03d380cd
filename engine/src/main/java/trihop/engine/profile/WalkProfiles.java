package trihop.engine.profile;

import static trihop.engine.kernel.DenseKernels.DEPTH;

import java.util.Arrays;
import java.util.stream.IntStream;
import trihop.engine.kernel.WalkKernels;
import trihop.engine.sweep.Workers;

/**
 * Runs a walk from every protein. A protein's profile is the mass that each walk leaves on it. The walks write whole rows
 * into the matrix's blocks, and {@link #standardise} then transposes each block where it lies.
 */
public final class WalkProfiles {
    private final Walk walk;
    private final Workers workers;
    private final ProfileMatrix matrix;
    private final int[] rounds;
    private final boolean[] ended;

    /** Call {@link #requireRoom} first. */
    public WalkProfiles(Walk walk, Workers workers) {
        this.workers = workers;
        this.walk = walk;
        int proteins = walk.proteins();
        WalkKernels.expect(6L * proteins * walk.looped.columns.length);

        matrix = new ProfileMatrix(proteins, proteins, workers);
        rounds = new int[proteins];
        ended = new boolean[proteins];
    }

    /** Refuses a network whose matrix cannot fit. */
    public static void requireRoom(int proteins, Workers workers) {
        ProfileMatrix.requireRoom(1, proteins, proteins, workers, "use a local method such as l3 or pearson");
    }

    /** The standardised profiles, which the caller must close. */
    public ProfileMatrix compute() {
        try {

            run(IntStream.range(0, walk.proteins()).toArray(), Walk.MAX_ROUNDS, (start, masses, count, atRest) -> {
                store(start, masses);
                rounds[start] = count;
                ended[start] = atRest;
            });
            // The authors' program leaves its loop before it stores the last round, and the published figures show it.
            int longest = Arrays.stream(rounds).max().orElse(0);
            int[] slowest = IntStream.range(0, rounds.length)
                    .filter(start -> rounds[start] == longest)
                    .toArray();
            run(slowest, longest - 1, (start, masses, count, atRest) -> store(start, masses));

            standardise();
            return matrix;
        } catch (RuntimeException | Error e) {
            matrix.close();
            throw e;
        }
    }

    /** How many walks were still moving after {@link Walk#MAX_ROUNDS}. */
    public int unsettledWalks() {
        return (int)
                IntStream.range(0, ended.length).filter(start -> !ended[start]).count();
    }

    private void run(int[] starts, int maxRounds, WalkLanes.Listener listener) {
        workers.run("Walking", starts.length, false, () -> new Workers.Worker() {
            private final WalkLanes lanes = new WalkLanes(walk, maxRounds, listener);

            @Override
            public void run(int task) {
                lanes.add(starts[task]);
            }

            @Override
            public void finish() {
                lanes.drain();
            }
        });
    }

    /** Walks from the periphery tell proteins apart best, so they come first and a {@link Cutoff} applies sooner. */
    private void store(int start, float[] masses) {
        int feature = masses.length - 1 - start;
        matrix.write(feature / DEPTH, (long) (feature % DEPTH) * masses.length, masses, 0, masses.length);
    }

    private void standardise() {
        int proteins = walk.proteins();
        double[] means = new double[proteins];
        double[] scales = new double[proteins];
        // Each protein is summed by one thread, walk by walk, so the thread count changes no bit.
        workers.inRuns("Centring", proteins, 1024, (from, to) -> measure(from, to - from, means, scales));
        workers.run("Transposing", matrix.blocks(), false, () -> {
            float[] byWalk = new float[DEPTH * proteins];
            return block -> transpose(block, byWalk, means, scales);
        });
    }

    private void measure(int first, int count, double[] means, double[] scales) {
        int walks = walk.proteins();
        float[] masses = new float[count];
        double[] sums = new double[count];
        double[] squares = new double[count];
        for (int feature = 0; feature < walks; feature++) {
            matrix.read(feature / DEPTH, (long) (feature % DEPTH) * walks + first, masses, 0, count);
            accumulate(masses, sums, squares);
        }
        for (int i = 0; i < count; i++) {
            means[first + i] = sums[i] / walks;
            scales[first + i] = Correlation.inverseSpread(sums[i], squares[i], walks);
        }
    }

    private static void accumulate(float[] masses, double[] sums, double[] squares) {
        for (int i = 0; i < masses.length; i++) {
            double mass = masses[i];
            sums[i] += mass;
            squares[i] += mass * mass;
        }
    }

    private void transpose(int block, float[] byWalk, double[] means, double[] scales) {
        int proteins = walk.proteins();
        int depth = matrix.depth(block);
        float[] piece = new float[depth];
        matrix.read(block, 0, byWalk, 0, depth * proteins);
        for (int protein = 0; protein < proteins; protein++) {
            takeColumn(byWalk, protein, proteins, means[protein], scales[protein], piece);
            matrix.write(block, (long) protein * depth, piece, 0, depth);
        }
    }

    private static void takeColumn(float[] byWalk, int column, int width, double mean, double scale, float[] piece) {
        for (int k = 0; k < piece.length; k++) {
            piece[k] = (float) ((byWalk[k * width + column] - mean) * scale);
        }
    }
}
