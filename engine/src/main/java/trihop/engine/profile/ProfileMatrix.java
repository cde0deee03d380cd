package trihop.engine.profile;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static trihop.engine.kernel.DenseKernels.DEPTH;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import trihop.engine.kernel.DenseKernels;
import trihop.engine.sweep.AvailableMemory;
import trihop.engine.sweep.Workers;

/**
 * A float32 profile for each protein, off-heap. The features are cut into blocks of {@link DenseKernels#DEPTH}, and a
 * block holds its piece of every profile in turn, so that the tile product reads it in address order.
 */
public final class ProfileMatrix implements AutoCloseable {
    /** For each protein and feature: eight panels of floats, and half as much again to transpose a block. */
    private static final int SCRATCH_BYTES = 1536;

    private final Arena arena = Arena.ofShared();
    private final MemorySegment[] blocks;
    private final int proteins;
    private final int features;

    /**
     * Refuses a job whose matrices, with each thread's strips of products, cannot fit. Call it before making them.
     *
     * @param remedy what a user can do then
     */
    static void requireRoom(int matrices, int proteins, int features, Workers workers, String remedy) {
        long scratch = (long) workers.threads() * SCRATCH_BYTES * ((long) proteins + features);
        long bytes = matrices * ((long) Float.BYTES * proteins * features + scratch);
        AvailableMemory.here()
                .require(
                        bytes,
                        "correlating " + proteins + " profiles of " + features + " values",
                        remedy + ", fewer threads, or a machine with more memory");
    }

    ProfileMatrix(int proteins, int features, Workers workers) {
        this.proteins = proteins;
        this.features = features;
        DenseKernels.expect((long) proteins * proteins / 2 * features);
        blocks = new MemorySegment[Math.ceilDiv(features, DEPTH)];
        try {
            // On every thread, since touching fresh pages is slow.
            workers.run(
                    "Allocating",
                    blocks.length,
                    false,
                    () -> block -> blocks[block] = arena.allocate(JAVA_FLOAT, (long) proteins * depth(block)));
        } catch (RuntimeException | Error e) {
            arena.close();
            throw e;
        }
    }

    static ProfileMatrix of(float[][] profiles, Workers workers) {
        ProfileMatrix matrix =
                new ProfileMatrix(profiles.length, profiles.length == 0 ? 0 : profiles[0].length, workers);
        for (int protein = 0; protein < profiles.length; protein++) {
            matrix.setProfile(protein, profiles[protein]);
        }
        return matrix;
    }

    int proteins() {
        return proteins;
    }

    int blocks() {
        return blocks.length;
    }

    /** The number of features in a block; only the last has fewer than the most. */
    int depth(int block) {
        return Math.min(DEPTH, features - block * DEPTH);
    }

    /** Copies {@code count} cells, from cell {@code first} of a block on. A protein's piece starts at protein × depth. */
    void read(int block, long first, float[] to, int at, int count) {
        MemorySegment.copy(blocks[block], JAVA_FLOAT, Float.BYTES * first, to, at, count);
    }

    void write(int block, long first, float[] from, int at, int count) {
        MemorySegment.copy(from, at, blocks[block], JAVA_FLOAT, Float.BYTES * first, count);
    }

    void setProfile(int protein, float[] profile) {
        for (int block = 0; block < blocks(); block++) {
            write(block, (long) protein * depth(block), profile, block * DEPTH, depth(block));
        }
    }

    @Override
    public void close() {
        arena.close();
    }
}
