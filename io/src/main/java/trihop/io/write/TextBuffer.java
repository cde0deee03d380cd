package trihop.io.write;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import trihop.io.table.Words;

/** A growing run of bytes of text. */
final class TextBuffer {
    private byte[] bytes = new byte[1 << 12];
    private int length;

    byte[] bytes() {
        return bytes;
    }

    int length() {
        return length;
    }

    void clear() {
        length = 0;
    }

    void append(char ascii) {
        if (length == bytes.length) {
            reserve(1);
        }
        bytes[length++] = (byte) ascii;
    }

    void append(byte[] text) {
        reserve(text.length);
        System.arraycopy(text, 0, bytes, length, text.length);
        length += text.length;
    }

    /** A cell as words, and then its length, for {@link #append(long[])}. */
    static long[] cell(byte[] text) {
        long[] words = new long[Math.max(2, Math.ceilDiv(text.length, Long.BYTES)) + 1];
        ByteBuffer.wrap(Arrays.copyOf(text, words.length * Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(words);
        words[words.length - 1] = text.length;
        return words;
    }

    void append(long[] cell) {
        int count = (int) cell[cell.length - 1];
        append(cell[0], cell[1], Math.min(count, 2 * Long.BYTES));
        for (int word = 2; word < cell.length - 1; word++) {
            append(cell[word], 0, Math.min(count - word * Long.BYTES, Long.BYTES));
        }
    }

    /** The first bytes of two words. Storing both whole is quicker than copying a few bytes. */
    void append(long first, long second, int count) {
        if (length + 2 * Long.BYTES > bytes.length) {
            reserve(2 * Long.BYTES);
        }
        Words.set(bytes, length, first);
        Words.set(bytes, length + Long.BYTES, second);
        length += count;
    }

    private void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = ByteArrays.grow(bytes, length + more, length);
        }
    }
}
