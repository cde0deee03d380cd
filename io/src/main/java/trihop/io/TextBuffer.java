package trihop.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import it.unimi.dsi.fastutil.bytes.ByteArrays;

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
        reserve(1);
        bytes[length++] = (byte) ascii;
    }

    void append(byte[] text) {
        reserve(text.length);
        System.arraycopy(text, 0, bytes, length, text.length);
        length += text.length;
    }

    /** The shortest digits that read back as this float; a count has no decimal point, and NaN is left empty. */
    void append(float value) {
        int whole = (int) value;
        if (value == 0) {
            append('0');
        } else if (!Float.isNaN(value)) {
            boolean isCount = (double) whole == value && whole != Integer.MAX_VALUE;
            append((isCount ? Integer.toString(whole) : Float.toString(value)).getBytes(ISO_8859_1));
        }
    }

    private void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = ByteArrays.grow(bytes, length + more, length);
        }
    }
}
