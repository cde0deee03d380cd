package trihop.io;

import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Header;
import trihop.io.table.RowCondition;

/**
 * What a user may say of a table of profiles.
 *
 * @param dropped columns to leave out, by label or by number from 1
 * @param conditions matches part of the label of each column to correlate; null to find them
 * @param where conditions that a row must meet
 */
public record ProfileOptions(
        Header header,
        List<String> dropped,
        @Nullable Pattern conditions,
        List<RowCondition> where,
        Replicates replicates) {
    public static final ProfileOptions DEFAULT =
            new ProfileOptions(Header.AUTO, List.of(), null, List.of(), Replicates.REFUSE);

    /** What becomes of several rows for one protein. */
    public enum Replicates {
        REFUSE,
        /** Each condition gets the mean of the rows that have it. */
        MEAN,
        /** They are laid end to end, in the order of a column {@code replicate}. */
        JOIN
    }

    /** Matches this text in any letter case: as it stands, or as a regular expression in which a lone star is any text. */
    public static Pattern pattern(String text) {
        String expression = text.replaceAll("(?<![.\\])\\\\]|\\\\[a-zA-Z])\\*", ".*");
        try {
            return Pattern.compile(Pattern.quote(text) + "|" + expression, Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException noExpression) {
            return Pattern.compile(text, Pattern.CASE_INSENSITIVE | Pattern.LITERAL);
        }
    }
}
