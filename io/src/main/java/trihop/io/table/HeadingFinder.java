package trihop.io.table;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells titles and a header from data, in a text table of any kind. */
final class HeadingFinder {
    private static final int MAX_TITLE_ROWS = 10;

    /** What programs and people put before the number of a column that has no name. */
    private static final Set<String> DEFAULT_STEMS = Vocabulary.of("v x p g var col column field");

    private final RowReader reader;
    private final Sample sample;
    private final List<Row> rows;
    private final Row typical;
    private final Predicate<String> isProtein;

    HeadingFinder(RowReader reader, Predicate<String> isProtein) {
        this.reader = reader;
        this.isProtein = isProtein;
        rows = reader.sample();
        sample = new Sample(rows);
        int remarks = 0;
        while (remarks < rows.size() - 1 && isRemark(rows.get(remarks))) {
            remarks++;
        }
        typical = sample.from(remarks).typicalRow();
    }

    Heading find(boolean hasHeader) {
        for (int row = 0; row < rows.size() && (row < MAX_TITLE_ROWS || isRemark(rows.get(row - 1))); row++) {
            if (!isRemark(rows.get(row)) && namesColumns(rows.get(row), sample.from(row + 1))) {
                return Heading.inRow(rows, row);
            }
            if (!mayBeTitle(row)) {
                break;
            }
        }
        int titles = 0;
        while (titles < rows.size() - 1
                && (isRemark(rows.get(titles)) || (titles < MAX_TITLE_ROWS && isPlainlyTitle(titles)))) {
            titles++;
        }
        Row first = rows.get(titles);
        Row comment = Heading.commentAbove(reader, titles);
        if (comment != null
                && (comment.width() == first.width() || comment.written() == first.written())
                && count(comment, sample.from(titles), ColumnName::isHeaderWord) >= 2) {
            return new Heading(titles, comment, titles);
        }
        return hasHeader || differsFromData(first, sample.from(titles + 1))
                ? Heading.inRow(rows, titles)
                : new Heading(titles, null, titles);
    }

    /** As KONECT and GEO start their comments. */
    private static boolean isRemark(Row row) {
        return row.cell(0).startsWith("%") || row.cell(0).startsWith("!");
    }

    private boolean mayBeTitle(int place) {
        Row row = rows.get(place);
        boolean unlike = row.width() != typical.width()
                || row.cell(1).isEmpty()
                || row.cell(0).contains(" ")
                || row.cell(0).endsWith(":");
        return isRemark(row)
                || isProse(row)
                || (unlike && proteinsIn(row) == 0 && !isLikeData(row, sample.from(place + 1)));
    }

    private boolean isPlainlyTitle(int place) {
        Row row = rows.get(place);
        if (typical.width() == 1 || proteinsIn(row) > 0) {
            return isProse(row);
        }
        boolean sentence = row.cell(0).split(" ", -1).length > 3
                && !typical.cell(0).contains(" ")
                && !typical.cell(1).contains(" ");
        boolean misfit = row.width() > typical.width() + 1
                || (row.written() < typical.written() - 1 && isNumericFrom(1, sample.from(place + 1)));
        return row.width() == 1 || sentence || (misfit && !isLikeData(row, sample.from(place + 1)));
    }

    /** Words above a list of one name a line, as in {@code Partners of TP53}. */
    private boolean isProse(Row row) {
        return typical.width() == 1
                && row.width() > 1
                && !isProtein.test(String.join(" ", row.cells()))
                && 2
                                * row.cells().stream()
                                        .filter(cell -> cell.matches(".?[a-z ]+:?") && !isProtein.test(cell))
                                        .count()
                        > row.width();
    }

    /** Whether the row's words alone make it a header. */
    private boolean namesColumns(Row row, Sample below) {
        if (below.size() > 0
                && row.width()
                        > Math.max(typical.written(), below.rows().getLast().written()) + 1) {
            return false;
        }
        int proteins = proteinsIn(row);
        if (count(row, below, ColumnName::namesProteins) >= 2) {
            return 2 * proteins <= row.width() || (row.width() == 2 && below.size() > 0);
        }
        return proteins == 0
                && fitsData(row)
                && !isLikeData(row, below)
                && (count(row, below, name -> name.isBareLabel() && !name.mayBeGene()) > 0
                        || count(row, below, name -> name.isHeaderWord() && name.words.size() < 4) >= 2);
    }

    private boolean fitsData(Row row) {
        boolean aboveRowNumbers = rows.size() > 2
                && row.line() == rows.getFirst().line()
                && sample.from(1).countsRows(0);
        return row.written() >= typical.width() - 1 && (aboveRowNumbers || row.width() >= Math.min(2, typical.width()));
    }

    /** Toy networks call proteins gene1 and gene2, so words count only where the rows below lack them. */
    private static int count(Row row, Sample below, Predicate<ColumnName> kind) {
        Sample others = below.without(row);
        int count = 0;
        for (int column = 0; column < row.width() && count < 2; column++) {
            if (kind.test(new ColumnName(row.cell(column)))
                    && 2 * others.count(column, cell -> mayBeWords(cell) && kind.test(new ColumnName(cell)))
                            <= others.size()) {
                count++;
            }
        }
        return count;
    }

    /** Spares a short run the splitting of identifiers that end in many digits. */
    private static boolean mayBeWords(String cell) {
        return cell.length() < 5 || !Character.isDigit(cell.charAt(cell.length() - 5));
    }

    /** Whether the row's form makes it a header, whatever its words. */
    private boolean differsFromData(Row row, Sample below) {
        if (below.size() == 0) {
            return false;
        }
        boolean blankCorner = row.cell(0).isEmpty() && row.width() > 1 && below.count(0, String::isEmpty) == 0;
        boolean namesRows =
                row.width() > 2 && row.cell(0).equals(below.rows().getFirst().cell(0));
        boolean lacksCorner = row.written() == typical.written() - 1
                && row.width() > 1
                && isNumericFrom(1, below)
                && (namesRows || (below.isText(0) && row.cells().stream().allMatch(Cells::isNumber)));
        boolean numbered = below.isText(0)
                && new Sample(row.cells().stream()
                                .map(cell -> Row.of(0, List.of(cell)))
                                .toList())
                        .countsRows(0)
                && row.width() > 1;
        boolean aboveProteins = proteinsIn(row) == 0
                && fitsData(row)
                && count(row, below, ColumnName::isHeaderWord) > 0
                && below.rows().stream().anyMatch(each -> proteinsIn(each) > 0);
        return blankCorner
                || lacksCorner
                || numbered
                || aboveProteins
                || hasPairedNames(row, below)
                || hasTextAboveNumbers(row, below);
    }

    /** As {@code V1 V2} and {@code NodoA NodoB}, unless the proteins below are named so too. */
    private boolean hasPairedNames(Row row, Sample below) {
        ColumnName first = new ColumnName(row.cell(0));
        if (first.words.isEmpty() || !Cells.isWord(row.cell(0)) || !first.isFirstEndOf(new ColumnName(row.cell(1)))) {
            return false;
        }
        String stem = first.words.getFirst();
        boolean byDefault = first.words.size() == 2 && DEFAULT_STEMS.contains(stem);
        Predicate<String> alike = cell -> byDefault
                ? cell.toLowerCase(Locale.ROOT).matches(stem + "\\d{1,3}")
                : Cells.isWord(cell)
                        && (cell.equals(row.cell(0)) || cell.equals(row.cell(1)) || mayBeSameKind(row.cell(0), cell));
        return proteinsIn(row) == 0 && below.count(0, alike) + below.count(1, alike) == 0;
    }

    /** Paralogues such as MCM2 and RPL2A are named in pairs too, so a name in capitals is like any other that has them. */
    private static boolean mayBeSameKind(String label, String name) {
        if (label.length() == 1) {
            return name.length() <= 2;
        }
        boolean capitals = label.equals(label.toUpperCase(Locale.ROOT));
        return (capitals && !label.contains("_") && name.equals(name.toUpperCase(Locale.ROOT)))
                || pattern(label).equals(pattern(name));
    }

    /** In the first two columns, names may be numbers and text side by side. */
    private boolean hasTextAboveNumbers(Row row, Sample below) {
        int columns = 0;
        for (int column = 0; column < row.width() && columns < 3; column++) {
            if (Cells.isWord(row.cell(column))
                    && below.isNumeric(column)
                    && (column >= 2 || below.count(column, Cells::isWord) == 0)) {
                columns++;
            }
        }
        return columns >= 3 || (columns > 0 && proteinsIn(row) == 0 && !isLikeData(row, below));
    }

    private boolean isNumericFrom(int first, Sample below) {
        return typical.width() > first + 1
                && IntStream.range(first, typical.width()).noneMatch(below::isText);
    }

    private int proteinsIn(Row row) {
        int count = 0;
        for (String cell : row.cells()) {
            count += isProtein.test(cell) ? 1 : 0;
        }
        return count;
    }

    /** Whether the row starts with a name that occurs below, or that has the same pattern of letters and digits. */
    static boolean isLikeData(Row row, Sample below) {
        String name = row.cell(0);
        String pattern = pattern(name);
        Predicate<String> alike = cell ->
                cell.equals(name) || (pattern.contains("9") && pattern(cell).equals(pattern));
        Sample others = below.without(row);
        return !name.isEmpty() && others.count(0, alike) + others.count(1, alike) > 0;
    }

    /** With one sign for each run of capitals, of small letters and of digits. */
    private static String pattern(String name) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            char kind =
                    Character.isUpperCase(c) ? 'A' : Character.isLowerCase(c) ? 'a' : Character.isDigit(c) ? '9' : c;
            if (pattern.isEmpty() || pattern.charAt(pattern.length() - 1) != kind) {
                pattern.append(kind);
            }
        }
        return pattern.toString();
    }
}
