package trihop.io.table;

import it.unimi.dsi.fastutil.chars.CharArrays;
import java.util.function.ToIntFunction;

/** Remembers a number for each distinct cell, so that a name becomes a string once and not in every row. */
public final class CellNumbers {
    /** Two characters for a cell's length, and two for its number. */
    private static final int PREFIX = 4;

    private final ToIntFunction<String> firstSight;

    /** An open-addressed table, at most half full. A slot has a hash and a place in {@link #cells}, or is 0. */
    private long[] slots = new long[1 << 15];

    /** End to end, each after its prefix, so that a look-up touches little memory. */
    private char[] cells = new char[1 << 16];

    private int end;
    private int size;

    /** The function must give the same number when it is asked again. */
    public CellNumbers(ToIntFunction<String> firstSight) {
        this.firstSight = firstSight;
    }

    int of(String cell) {
        return firstSight.applyAsInt(cell);
    }

    int of(char[] chars, int from, int to) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = 33 * hash + chars[at];
        }
        hash *= 0x9E3779B1;
        long entry;
        for (int slot = firstSlot(hash); (entry = slots[slot]) != 0; slot = (slot + 1) & (slots.length - 1)) {
            if ((int) (entry >>> Integer.SIZE) == hash && matches((int) entry, chars, from, to)) {
                return intAt((int) entry - 2);
            }
        }
        return learn(new String(chars, from, to - from), hash);
    }

    // Arrays.equals is slower on a few characters, and much slower before it is compiled.
    private boolean matches(int place, char[] chars, int from, int to) {
        int differences = intAt(place - PREFIX) ^ (to - from);
        for (int at = from; differences == 0 && at < to; at++) {
            differences = cells[place++] ^ chars[at];
        }
        return differences == 0;
    }

    private int intAt(int place) {
        return cells[place] << Character.SIZE | cells[place + 1];
    }

    private int learn(String cell, int hash) {
        int number = firstSight.applyAsInt(cell);
        cells = CharArrays.grow(cells, Math.addExact(end, PREFIX + cell.length()));
        append(cell.length());
        append(number);
        cell.getChars(0, cell.length(), cells, end);
        if (2 * ++size > slots.length) {
            grow();
        }
        put((long) hash << Integer.SIZE | end);
        end += cell.length();
        return number;
    }

    private void append(int value) {
        cells[end++] = (char) (value >>> Character.SIZE);
        cells[end++] = (char) value;
    }

    private void put(long entry) {
        int slot = firstSlot((int) (entry >>> Integer.SIZE));
        while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                put(entry);
            }
        }
    }

    private int firstSlot(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }
}
