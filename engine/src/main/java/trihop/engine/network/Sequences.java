package trihop.engine.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import trihop.engine.RefusedException;
import trihop.engine.internal.Internal;
import trihop.engine.internal.kernel.SparseMatrix;

/** Which proteins are related by sequence: those that share a run of {@value #RUN} residues. */
public final class Sequences {
    private static final int RUN = 20;
    private static final int MAX_RESIDUES = 1 << 28;
    private static final int MULTIPLIER = 0x9E3779B1;

    private final List<String> proteins;

    /** By place in {@link #proteins}; one with a whole run is related to itself. */
    private final PairList related = new PairList();

    /** @param residues by protein, in one-letter codes; a protein may have several sequences */
    public Sequences(Map<String, List<String>> residues) {
        proteins = List.copyOf(residues.keySet());
        long length = residues.values().stream()
                .flatMap(List::stream)
                .mapToLong(String::length)
                .sum();
        if (length > MAX_RESIDUES) {
            throw new RefusedException("the sequences may have at most " + MAX_RESIDUES + " residues in all");
        }
        Runs runs = new Runs((int) length);
        residues.values().forEach(runs::addProtein);
    }

    /** A symmetric matrix by these proteins' numbers. The row of one without a sequence is empty. */
    @Internal
    public SparseMatrix families(Names names) {
        int[] numbers =
                proteins.stream().mapToInt(name -> names.find(name).orElse(-1)).toArray();
        if (names.count() > 0 && Arrays.stream(numbers).allMatch(number -> number < 0)) {
            throw new RefusedException("none of the network's proteins has a sequence");
        }
        PairList pairs = new PairList();
        for (int pair = 0; pair < related.size(); pair++) {
            int x = numbers[related.source(pair)];
            int y = numbers[related.target(pair)];
            if (x >= 0 && y >= 0) {
                pairs.add(x, y);
            }
        }
        return pairs.matrix(names.count());
    }

    /** A hash table of the runs seen so far, each known by where it starts in the joined sequences, counted from 1. */
    private final class Runs {
        private final byte[] text;
        private final int[] owners;
        private final int[] latestOfSlot;

        /** The same run's start in the protein before that has it. */
        private final int[] earlier;

        private final int[] lastRelatedTo = new int[proteins.size()];
        private int end = 1;
        private int protein;

        Runs(int length) {
            text = new byte[length + 1];
            owners = new int[length + 1];
            earlier = new int[length + 1];
            latestOfSlot = new int[HashCommon.arraySize(length + 1, 0.6f)];
            Arrays.fill(lastRelatedTo, -1);
        }

        void addProtein(List<String> sequences) {
            for (String sequence : sequences) {
                addSequence(sequence.toUpperCase(Locale.ROOT).getBytes(ISO_8859_1));
            }
            protein++;
        }

        private void addSequence(byte[] residues) {
            System.arraycopy(residues, 0, text, end, residues.length);
            int weightOfOldest = 1;
            for (int i = 0; i < RUN; i++) {
                weightOfOldest *= MULTIPLIER;
            }
            for (int i = 0, hash = 0; i < residues.length; i++) {
                hash = hash * MULTIPLIER + residues[i] - (i < RUN ? 0 : weightOfOldest * residues[i - RUN]);
                if (i >= RUN - 1) {
                    addRun(end + i - (RUN - 1), hash);
                }
            }
            end += residues.length;
        }

        private void addRun(int start, int hash) {
            int mask = latestOfSlot.length - 1;
            int slot = HashCommon.mix(hash) & mask;
            int same;
            while ((same = latestOfSlot[slot]) != 0
                    && !Arrays.equals(text, same, same + RUN, text, start, start + RUN)) {
                slot = (slot + 1) & mask;
            }
            if (same == 0 || owners[same] != protein) {
                latestOfSlot[slot] = start;
                owners[start] = protein;
                earlier[start] = same;
                for (int holder = start; holder != 0; holder = earlier[holder]) {
                    if (lastRelatedTo[owners[holder]] != protein) {
                        lastRelatedTo[owners[holder]] = protein;
                        related.add(protein, owners[holder]);
                    }
                }
            }
        }
    }
}
