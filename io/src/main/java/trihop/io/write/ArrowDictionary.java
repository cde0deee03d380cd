package trihop.io.write;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The distinct values of a list of text, sorted and encoded.
 *
 * @param places of each of the list's values
 */
@SuppressWarnings("ArrayRecordComponent")
record ArrowDictionary(int size, List<ColumnBuffer> buffers, int[] places) {
    /** Encoding a network's names and labels takes longer than a small query, so they are kept while their lists live. */
    private static final Map<List<String>, ArrowDictionary> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /** For a list that is sorted already, and has no repeats. It has no {@link #places}. */
    static ArrowDictionary ofSorted(List<String> entries) {
        return KNOWN.computeIfAbsent(entries, first -> encode(entries, new int[0]));
    }

    static ArrowDictionary of(List<String> values) {
        ArrowDictionary known = KNOWN.get(values);
        if (known == null || known.places.length == 0) {
            List<String> distinct = values.stream().distinct().sorted().toList();
            known = encode(
                    distinct,
                    values.stream()
                            .mapToInt(value -> Collections.binarySearch(distinct, value))
                            .toArray());
            KNOWN.put(values, known);
        }
        return known;
    }

    private static ArrowDictionary encode(List<String> entries, int[] places) {
        return new ArrowDictionary(entries.size(), ColumnBuffer.textColumn(entries.size(), entries::get), places);
    }
}
