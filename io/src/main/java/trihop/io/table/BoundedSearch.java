package trihop.io.table;

import java.util.function.Supplier;
import java.util.regex.Pattern;
import trihop.engine.RefusedException;

/** Searches by a user's pattern, and gives up once that has read too many characters. A search cannot be interrupted. */
final class BoundedSearch implements CharSequence {
    private static final int MAX_READS = 50_000_000;

    private final Pattern pattern;
    private final Supplier<RefusedException> tooSlow;
    private String text = "";
    private int reads;

    BoundedSearch(Pattern pattern, Supplier<RefusedException> tooSlow) {
        this.pattern = pattern;
        this.tooSlow = tooSlow;
    }

    /** All calls share one allowance. */
    boolean findsIn(String candidate) {
        text = candidate;
        return pattern.matcher(this).find();
    }

    @Override
    public char charAt(int index) {
        if (++reads > MAX_READS) {
            throw tooSlow.get();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
