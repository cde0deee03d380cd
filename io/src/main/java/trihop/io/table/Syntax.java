package trihop.io.table;

/** How a line is split into cells. */
public record Syntax(char separator, boolean hasQuotes) {
    public static final Syntax TABS = new Syntax('\t', false);
    /** Runs of spaces and tabs. */
    public static final Syntax BLANKS = new Syntax(' ', false);

    static final Syntax WHOLE_LINES = new Syntax('\0', false);
}
