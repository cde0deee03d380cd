package trihop.engine.internal.kernel;

import java.util.Arrays;
import java.util.BitSet;

/** Arrays of ascending numbers without repeats, which is how sets of proteins are passed around. */
public final class Ascending {
    private Ascending() {}

    /** 0 to {@code count} − 1. */
    public static int[] upTo(int count) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = i;
        }
        return numbers;
    }

    public static int[] of(BitSet set) {
        int[] numbers = new int[set.cardinality()];
        // A run at a time, because most scopes are a few long runs.
        for (int count = 0, end = 0; count < numbers.length; ) {
            int first = set.nextSetBit(end);
            end = set.nextClearBit(first);
            for (int number = first; number < end; number++) {
                numbers[count++] = number;
            }
        }
        return numbers;
    }

    /** The places of the counts that are not 0. */
    public static int[] ofNonzero(int[] counts) {
        int[] places = new int[counts.length];
        int size = 0;
        for (int place = 0; place < counts.length; place++) {
            places[size] = place;
            size += counts[place] == 0 ? 0 : 1;
        }
        return Arrays.copyOf(places, size);
    }

    /** The first place from {@code from} to {@code to} that holds at least {@code least}, or else {@code to}. */
    public static int firstFrom(int[] numbers, int from, int to, int least) {
        int found = Arrays.binarySearch(numbers, from, to, least);
        return found < 0 ? ~found : found;
    }

    public static int countBelow(int[] numbers, int limit) {
        return firstFrom(numbers, 0, numbers.length, limit);
    }

    /** For each number below {@code limit} that is in the array, its place there. The array may have any order. */
    public static int[] places(int[] numbers, int limit) {
        int[] places = new int[limit];
        for (int place = 0; place < numbers.length; place++) {
            places[numbers[place]] = place;
        }
        return places;
    }
}
