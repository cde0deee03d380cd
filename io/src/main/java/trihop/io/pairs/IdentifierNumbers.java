package trihop.io.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.agrona.collections.Object2IntHashMap;
import trihop.io.table.Words;

/** Remembers a number for each distinct run of bytes, so that an identifier becomes a string only once. */
final class IdentifierNumbers {
    /** Most identifiers fit three words, which are compared without a loop. */
    static final int KEY_BYTES = 3 * Long.BYTES;
    /** Three words, then a length and a number. */
    private static final int ENTRY = 4;
    /** By an identifier's length, the bits of each word that belong to it. */
    private static final long[] MASKS = IntStream.range(0, ENTRY * (KEY_BYTES + 1))
            .map(place -> Math.clamp(place / ENTRY - place % ENTRY * Long.BYTES, 0, Long.BYTES))
            .mapToLong(bytes -> bytes == Long.BYTES ? -1 : (1L << (Byte.SIZE * bytes)) - 1)
            .toArray();

    private final ToIntFunction<String> firstSight;
    private final Object2IntHashMap<String> longOnes = new Object2IntHashMap<>(-1);
    /** An open-addressed table of places in {@link #entries}, at most a third full. */
    private int[] slots = new int[1 << 16];

    private long[] entries = new long[1 << 16];
    private int end = ENTRY;

    IdentifierNumbers(ToIntFunction<String> firstSight) {
        this.firstSight = firstSight;
    }

    int of(byte[] bytes, int from, int length) {
        if (length > KEY_BYTES) {
            return longOnes.computeIfAbsent(new String(bytes, from, length, UTF_8), firstSight);
        }
        long a = Words.get(bytes, from) & MASKS[ENTRY * length];
        long b = Words.get(bytes, from + Long.BYTES) & MASKS[ENTRY * length + 1];
        long c = Words.get(bytes, from + 2 * Long.BYTES) & MASKS[ENTRY * length + 2];
        for (int slot = firstSlot(a, b, c), at; (at = slots[slot]) != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (((entries[at] ^ a)
                            | (entries[at + 1] ^ b)
                            | (entries[at + 2] ^ c)
                            | ((entries[at + 3] >>> Integer.SIZE) ^ length))
                    == 0) {
                return (int) entries[at + 3];
            }
        }
        return learn(new String(bytes, from, length, UTF_8), length, a, b, c);
    }

    private int learn(String identifier, long length, long a, long b, long c) {
        int number = firstSight.applyAsInt(identifier);
        entries = LongArrays.grow(entries, end + ENTRY);
        System.arraycopy(new long[] {a, b, c, length << Integer.SIZE | number}, 0, entries, end, ENTRY);
        int firstUnplaced = end;
        end += ENTRY;
        if (end / ENTRY > slots.length / 3) {
            slots = new int[2 * slots.length];
            firstUnplaced = ENTRY;
        }
        for (int at = firstUnplaced; at < end; at += ENTRY) {
            int slot = firstSlot(entries[at], entries[at + 1], entries[at + 2]);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = at;
        }
        return number;
    }

    private int firstSlot(long a, long b, long c) {
        long mixed = a * 0x9E3779B97F4A7C15L + b * 0xC2B2AE3D27D4EB4FL + c * 0x165667B19E3779F9L;
        return (int)
                (((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }
}
