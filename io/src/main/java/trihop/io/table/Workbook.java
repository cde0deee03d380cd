package trihop.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The first visible sheet of an .xlsx file, as text with a line for each of its rows. */
final class Workbook {
    private static final int MAX_ROWS = 1 << 20;
    private static final DateTimeFormatter DAY_AND_MONTH = DateTimeFormatter.ofPattern("d-MMM", Locale.ENGLISH);
    /** A number format with days or months, outside its quotes and brackets. */
    private static final Pattern DATE = Pattern.compile("(?i)(?:\"[^\"]*\"|\\[[^]]*]|\\\\.|[^\"\\[\\\\dm])*+[dm].*");

    private Workbook() {}

    static InputStream firstSheet(InputStream file) throws IOException {
        TabbedText text = new TabbedText();
        try (ReadableWorkbook workbook = new ReadableWorkbook(file, new ReadingOptions(true, true));
                var rows = workbook.getSheets()
                        .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                        .findFirst()
                        .orElseThrow()
                        .openStream()) {
            rows.forEach(row -> text.add(
                    Math.min(row.getRowNum(), MAX_ROWS),
                    row.stream().map(Workbook::text).toList()));
        } catch (RefusedException e) {
            throw new IOException(e.getMessage(), e);
        } catch (IOException | RuntimeException e) {
            throw new IOException("the workbook is damaged", e);
        }
        return text.stream();
    }

    /** A gene symbol that became a date reads as the sheet shows it, not as a count of days. */
    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getType() == CellType.ERROR) {
            return "";
        }
        boolean isDate = cell.getType() == CellType.NUMBER
                && DATE.matcher(Objects.toString(cell.getDataFormatString(), ""))
                        .matches();
        return isDate ? DAY_AND_MONTH.format(cell.asDate()) : cell.getText();
    }
}
