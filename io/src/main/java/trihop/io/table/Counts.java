package trihop.io.table;

/** Counts for messages. */
public final class Counts {
    private Counts() {}

    /** Such as "1 edge" and "52,068 edges". Not by String.format, whose locale data slows a short run. */
    public static String of(long count, String noun) {
        return of(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String of(long count) {
        StringBuilder text = new StringBuilder().append(count);
        for (int at = text.length() - 3; at > 0; at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }
}
