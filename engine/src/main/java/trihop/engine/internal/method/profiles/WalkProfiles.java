package trihop.engine.internal.method.profiles;

import static trihop.engine.internal.kernel.DenseKernels.DEPTH;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.stream.IntStream;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.internal.linalg.Cutoff;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.sweep.Workers;

/**
 * Runs a walk from every protein. A protein's profile is the mass that each walk leaves on it. The walks write whole rows
 * into the matrix's blocks, and {@link #standardise} then transposes each block where it lies.
 */
final class WalkProfiles {
    private final Walk walk;
    private final Workers workers;
    private final DenseMatrix matrix;
    private final int[] rounds;
    private final boolean[] ended;

    WalkProfiles(Walk walk, Arena arena, Workers workers) {
        this.workers = workers;
        this.walk = walk;
        int proteins = walk.proteins();

        matrix = new DenseMatrix(arena, proteins, proteins, workers);
        rounds = new int[proteins];
        ended = new boolean[proteins];
    }

    /** The standardised profiles. */
    DenseMatrix compute() {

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
    }

    /** How many walks were still moving after {@link Walk#MAX_ROUNDS}. */
    int unsettledWalks() {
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
