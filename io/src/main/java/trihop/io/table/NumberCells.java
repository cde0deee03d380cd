package trihop.io.table;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** Reads a table's numbers, and makes sure that their commas are decimal marks. */
public final class NumberCells {
    private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2},\\d{3}");

    private final InputTable table;
    private final String noun;
    private boolean sawDecimalComma;
    private @Nullable RefusedException ambiguity;

    NumberCells(InputTable table, String noun) {
        this.table = table;
        this.noun = noun;
    }

    /** NaN for a missing cell. */
    public double readOrNaN(Row row, int column) {
        double stored = row.storedNumber(column);
        if (!Double.isNaN(stored)) {
            return stored;
        }
        String cell = row.cell(column);
        double number = Cells.number(cell);
        return Double.isNaN(number) && Cells.isMissingNumber(cell) ? Double.NaN : checked(row, cell, number);
    }

    /** Refuses the table if every comma might as well separate thousands. */
    void finish() {
        if (ambiguity != null && !sawDecimalComma) {
            throw ambiguity;
        }
    }

    private double checked(Row row, String cell, double number) {
        if (Double.isNaN(number)) {
            throw table.error(row, "the " + noun + " " + Cells.quote(cell) + " is not a number");
        }
        if (!sawDecimalComma && cell.indexOf(',') >= 0) {
            sawDecimalComma = !THOUSANDS.matcher(cell).matches();
            if (ambiguity == null) {
                ambiguity = table.error(
                        row,
                        "the comma in " + Cells.quote(cell) + " may mark decimals or thousands; write the " + noun
                                + "s with a decimal point");
            }
        }
        return number;
    }
}
