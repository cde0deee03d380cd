package trihop.io.table;

/**
 * How a line is split into cells.
 *
 * @param separator a space stands for any run of spaces and tabs
 * @param comment the character that starts a line of comment
 */
public record Syntax(char separator, boolean hasQuotes, char comment) {
    public static final Syntax TABS = new Syntax('\t', false, '#');
    public static final Syntax BLANKS = new Syntax(' ', false, '#');
    public static final Syntax WHOLE_LINES = new Syntax('\0', false, '#');

    public Syntax withQuotes() {
        return new Syntax(separator, true, comment);
    }

    public Syntax withComments(char start) {
        return new Syntax(separator, hasQuotes, start);
    }
}
