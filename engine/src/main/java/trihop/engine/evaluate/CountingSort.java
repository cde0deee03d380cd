package trihop.engine.evaluate;

final class CountingSort {
    private CountingSort() {}

    /** The items of {@code order}, sorted stably by their keys, which lie below {@code limit}. */
    static int[] by(int[] keys, int limit, int[] order) {
        int[] next = new int[limit + 1];
        for (int key : keys) {
            next[key + 1]++;
        }
        for (int key = 0; key < limit; key++) {
            next[key + 1] += next[key];
        }
        int[] sorted = new int[order.length];
        for (int item : order) {
            sorted[next[keys[item]]++] = item;
        }
        return sorted;
    }
}
