package trihop.io.table;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Text handled eight bytes at a time, the first byte lowest. Arrays need a word of room beyond their content. */
public final class Words {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7f * EACH_BYTE;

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
            long differences = get(bytes, at) ^ (wanted * EACH_BYTE);
            long equal = ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
            if (equal != 0) {
                return at + (Long.numberOfTrailingZeros(equal) >>> 3);
            }
        }
    }
}
