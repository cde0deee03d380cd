package trihop.io.table;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import trihop.engine.RefusedException;

/**
 * A test of one column, written as {@code COLUMN=A,B}, {@code COLUMN!=A}, {@code COLUMN<=X} or with another comparison.
 *
 * @param column a label, or a number from 1
 */
public record RowCondition(String column, String operator, List<String> values) {
    public static RowCondition parse(String text) {
        Matcher parts =
                Pattern.compile("(.+?)(<=|>=|!=|==|=|<|>)(.*)", Pattern.DOTALL).matcher(text);
        if (!parts.matches()) {
            throw new RefusedException(
                    "--where takes COLUMN=A,B, COLUMN!=A, COLUMN<=X or COLUMN>=X, in quotes, not " + Cells.quote(text));
        }
        String operator = parts.group(2).replace("==", "=");
        String value = parts.group(3).strip();
        boolean compares = operator.startsWith("<") || operator.startsWith(">");
        if (compares && !Cells.isNumber(value)) {
            throw new RefusedException("--where compares with a number, not with " + Cells.quote(value));
        }
        return new RowCondition(
                parts.group(1).strip(),
                operator,
                compares
                        ? List.of(value)
                        : Stream.of(value.split(",", -1)).map(String::strip).toList());
    }

    @Override
    public String toString() {
        return column + operator + String.join(",", values);
    }
}
