package trihop.io.table;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/** Remembers a number for each distinct cell, so that a name becomes a string once and not in every row. */
public final class CellNumbers {
    private final ToIntFunction<String> firstSight;

    // An open-addressed table, at most half full.
    private char[][] cells = new char[1 << 15][];
    private int[] hashes = new int[cells.length];
    private int[] numbers = new int[cells.length];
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
        for (int slot = firstSlot(hash); cells[slot] != null; slot = nextSlot(slot)) {
            if (hashes[slot] == hash && matches(cells[slot], chars, from, to)) {
                return numbers[slot];
            }
        }
        return learn(Arrays.copyOfRange(chars, from, to), hash);
    }

    private int learn(char[] cell, int hash) {
        int number = firstSight.applyAsInt(new String(cell));
        if (2 * ++size > cells.length) {
            grow();
        }
        put(cell, hash, number);
        return number;
    }

    // Arrays.equals is slower on a few characters, and much slower before it is compiled.
    private static boolean matches(char[] cell, char[] chars, int from, int to) {
        int differences = cell.length ^ (to - from);
        for (int i = 0; differences == 0 && i < cell.length; i++) {
            differences = cell[i] ^ chars[from + i];
        }
        return differences == 0;
    }

    private void put(char[] cell, int hash, int number) {
        int slot = firstSlot(hash);
        while (cells[slot] != null) {
            slot = nextSlot(slot);
        }
        cells[slot] = cell;
        hashes[slot] = hash;
        numbers[slot] = number;
    }

    private void grow() {
        char[][] oldCells = cells;
        int[] oldHashes = hashes;
        int[] oldNumbers = numbers;
        cells = new char[2 * oldCells.length][];
        hashes = new int[cells.length];
        numbers = new int[cells.length];
        for (int slot = 0; slot < oldCells.length; slot++) {
            if (oldCells[slot] != null) {
                put(oldCells[slot], oldHashes[slot], oldNumbers[slot]);
            }
        }
    }

    private int firstSlot(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(cells.length - 1);
    }

    private int nextSlot(int slot) {
        return (slot + 1) & (cells.length - 1);
    }
}
