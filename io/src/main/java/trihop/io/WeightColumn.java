package trihop.io;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** Reads a column of weights, and makes sure that its commas are decimal marks. */
final class WeightColumn {
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");

    private final TextTable table;
    private final int column;
    private boolean sawDecimalComma;
    private @Nullable Row ambiguous;

    WeightColumn(TextTable table, PairLayout layout, String choice) {
        this.table = table;
        column = layout.column(choice);
        if (column == layout.first || column == layout.second) {
            throw table.error("column " + Cells.quote(choice) + " holds proteins, so it cannot be the weight");
        }
    }

    double read(Row row) {
        String cell = row.cell(column);
        double weight = Cells.number(cell);
        if (Double.isNaN(weight)) {
            throw table.error(row, "the weight " + Cells.quote(cell) + " is not a number");
        }
        if (!sawDecimalComma && cell.indexOf(',') >= 0) {
            sawDecimalComma = !THOUSANDS.matcher(cell).matches();
            ambiguous = ambiguous == null ? row.copy() : ambiguous;
        }
        return weight;
    }

    /** @throws RefusedException if every comma might as well separate thousands */
    void finish() {
        if (ambiguous != null && !sawDecimalComma) {
            throw table.error(
                    ambiguous,
                    "the comma in " + Cells.quote(ambiguous.cell(column))
                            + " may mark decimals or thousands; write the weights with a decimal point");
        }
    }
}
