package trihop.engine.network;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Random;
import trihop.engine.RefusedException;

/**
 * The duplication–mutation–complementation model of interactome growth. From one edge, it repeatedly copies a random
 * protein with its edges.
 *
 * @param qMod the chance that a neighbour loses its edge to either the original or the copy
 * @param qCon the chance that the original and the copy are joined
 */
public record DuplicationModel(double qMod, double qCon) {
    /** Gives about HuRI's mean degree at HuRI's size. */
    public static final DuplicationModel DEFAULT = new DuplicationModel(0.42, 0.42);

    public static final long DEFAULT_SEED = 1;

    private static final int HURI_PROTEINS = 8272;

    /** A small {@code qMod} makes edges grow as the square of the proteins. */
    private static final int MAX_EDGES = 100_000_000;

    public DuplicationModel {
        if (!(qMod >= 0 && qMod <= 1 && qCon >= 0 && qCon <= 1)) {
            throw new RefusedException("q_mod and q_con must lie between 0 and 1");
        }
    }

    /** The built-in synthetic interactome of HuRI's size. */
    public static Network example() {
        return DEFAULT.grow(HURI_PROTEINS, DEFAULT_SEED);
    }

    /** A network of proteins named P1, P2 and so on, zero-padded; some may have no edge. */
    public Network grow(int proteins, long seed) {
        if (proteins < 2 || proteins > NetworkBuilder.MAX_PROTEINS) {
            throw new RefusedException("the number of proteins must lie between 2 and " + NetworkBuilder.MAX_PROTEINS);
        }
        IntArrayList[] partners = duplicate(proteins, new Random(seed));
        NetworkBuilder builder = Network.builder();
        int digits = Integer.toString(proteins).length();
        int[] handles = new int[proteins];
        for (int protein = 0; protein < proteins; protein++) {
            String number = Integer.toString(protein + 1);
            handles[protein] = builder.protein("P" + "0".repeat(digits - number.length()) + number);
            for (int i = 0; i < partners[protein].size(); i++) {
                int partner = partners[protein].getInt(i);
                if (partner < protein) {
                    builder.addEdge(handles[partner], handles[protein]);
                }
            }
        }
        return builder.build();
    }

    private IntArrayList[] duplicate(int proteins, Random random) {
        IntArrayList[] partners = new IntArrayList[proteins];
        partners[0] = IntArrayList.of(1);
        partners[1] = IntArrayList.of(0);
        long edges = 1;
        for (int copy = 2; copy < proteins; copy++) {
            int original = random.nextInt(copy);
            int[] inherited = partners[original].toIntArray();
            partners[original].clear();
            partners[copy] = new IntArrayList();
            for (int partner : inherited) {
                boolean mutates = random.nextDouble() < qMod;
                boolean originalLoses = mutates && random.nextBoolean();
                if (originalLoses) {
                    partners[partner].rem(original);
                } else {
                    partners[original].add(partner);
                }
                if (!mutates || originalLoses) {
                    join(partners, copy, partner);
                }
            }
            if (random.nextDouble() < qCon) {
                join(partners, copy, original);
                edges--; // It is in both lists that are counted next.
            }
            edges += partners[original].size() + partners[copy].size() - inherited.length;
            if (edges > MAX_EDGES) {
                throw new RefusedException("the network would pass " + MAX_EDGES + " edges; raise q_mod");
            }
        }
        return partners;
    }

    private static void join(IntArrayList[] partners, int a, int b) {
        partners[a].add(b);
        partners[b].add(a);
    }
}
