package trihop.io.table;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Text handled eight bytes at a time, the first byte lowest. Arrays need a word of room beyond their content. */
public final class Words {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = EACH_BYTE << 7;

    private Words() {}

    public static long get(byte[] bytes, int at) {
        return (long) WORD.get(bytes, at);
    }

    public static void set(byte[] bytes, int at, long word) {
        WORD.set(bytes, at, word);
    }

    /** The next place of a byte, which must occur. */
    public static int find(byte[] bytes, int wanted, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long equal = equalBytes(get(bytes, at), wanted);
            if (equal != 0) {
                return at + (Long.numberOfTrailingZeros(equal) >>> 3);
            }
        }
    }

    /** The next place of either byte, one of which must occur. */
    public static int findEither(byte[] bytes, int one, int other, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long word = get(bytes, at);
            long equal = equalBytes(word, one) | equalBytes(word, other);
            if (equal != 0) {
                return at + (Long.numberOfTrailingZeros(equal) >>> 3);
            }
        }
    }

    /** Has a bit set in the first byte that is the wanted one, and in no byte before it. */
    private static long equalBytes(long word, int wanted) {
        long differences = word ^ (wanted * EACH_BYTE);
        return (differences - EACH_BYTE) & ~differences & HIGH_BITS;
    }
}
