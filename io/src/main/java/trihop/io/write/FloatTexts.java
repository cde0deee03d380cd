package trihop.io.write;

/** Writes floats, and remembers the digits of recent ones: most scores come from a path or two, and so recur. */
final class FloatTexts {
    private static final int SLOT_BITS = 14;

    private final int[] values = new int[1 << SLOT_BITS];
    /** Two words a slot. The longest float has 15 characters, and the last byte holds their count. */
    private final long[] texts = new long[2 << SLOT_BITS];

    private final StringBuilder digits = new StringBuilder();

    FloatTexts() {
        // An empty slot stands for 0, and 0 hashes to the first.
        remember(0, 0);
    }

    /** The shortest digits that read back as this float; a count has no decimal point, and NaN is left empty. */
    void append(float value, TextBuffer to) {
        int bits = Float.floatToRawIntBits(value);
        int slot = (bits * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
        if (values[slot] != bits) {
            values[slot] = bits;
            remember(value, slot);
        }
        to.append(texts[2 * slot], texts[2 * slot + 1], (int) (texts[2 * slot + 1] >>> (Long.SIZE - Byte.SIZE)));
    }

    private void remember(float value, int slot) {
        digits.setLength(0);
        int whole = (int) value;
        if ((double) whole == value && whole != Integer.MAX_VALUE) {
            digits.append(whole);
        } else if (!Float.isNaN(value)) {
            digits.append(value);
        }
        long low = 0;
        long high = 0;
        for (int i = digits.length() - 1; i >= 0; i--) {
            high = high << Byte.SIZE | low >>> (Long.SIZE - Byte.SIZE);
            low = low << Byte.SIZE | digits.charAt(i);
        }
        texts[2 * slot] = low;
        texts[2 * slot + 1] = high | (long) digits.length() << (Long.SIZE - Byte.SIZE);
    }
}
