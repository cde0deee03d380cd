package trihop.io.pairs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.Words;

/** One thread's scan of lines that each hold two identifiers, eight bytes at a time. */
final class LinkScanner {
    static final int MAX_SCORE = 1000;

    /**
     * @param width 2, or more for STRING's lines, which end in a score
     * @param leastScore links below it are only counted
     */
    record Layout(char separator, int width, int leastScore) {}

    /** The strong links of one block, up to its first bad line. */
    static final class Links {
        int[] ends = {};
        int[] scores = {};
        /** Within the block, from 0. */
        int[] lines = {};

        int size;
        int weak;
        int lineCount;

        @Nullable
        String problem;
    }

    final LineBlocks.Block block = new LineBlocks.Block();
    private final byte[] bytes = block.bytes;
    private final byte separator;
    private final int width;
    private final int leastScore;
    private final IdentifierNumbers numbers;
    /** Where the two identifiers of each link start and how long they are. */
    private int[] spans = {};

    LinkScanner(Layout layout, ToIntFunction<String> firstSight) {
        separator = (byte) layout.separator;
        width = layout.width;
        leastScore = layout.leastScore;
        numbers = new IdentifierNumbers(firstSight);
    }

    void scan(Links links) {
        links.size = 0;
        links.weak = 0;
        links.lineCount = 0;
        if (bytes[block.length - 1] != '\n') {
            links.problem = "the line is longer than " + LineBlocks.BYTES + " bytes";
        }
        for (int start = 0; start < block.length && links.problem == null; ) {
            start = width == 2 ? scanPair(start, links) : scanLine(start, links);
        }
        // In a loop of their own, the look-ups wait for the cache side by side.
        for (int end = 0; end < 2 * links.size; end++) {
            links.ends[end] = numbers.of(bytes, spans[2 * end], spans[2 * end + 1]);
        }
    }

    /** Returns the start of the next line. A further separator becomes part of the second identifier. */
    private int scanPair(int start, Links links) {
        int firstEnd = Words.findEither(bytes, separator, '\n', start);
        int end = Words.find(bytes, '\n', firstEnd);
        int secondEnd = end > start && bytes[end - 1] == '\r' ? end - 1 : end;
        if (firstEnd < end) {
            add(start, firstEnd, secondEnd, 0, links);
        } else if (secondEnd > start) {
            links.problem = "expected two cells";
            return end;
        }
        links.lineCount++;
        return end + 1;
    }

    /** The same for a line with a score. */
    private int scanLine(int start, Links links) {
        int end = Words.find(bytes, '\n', start);
        if (!addLink(start, end, links) && !addUntidyLink(start, end, links)) {
            links.problem = "expected STRING's " + width + " columns, the last a whole number up to " + MAX_SCORE
                    + ", but found " + Cells.quote(new String(bytes, start, end - start, UTF_8));
            return end;
        }
        links.lineCount++;
        return end + 1;
    }

    private boolean addLink(int start, int end, Links links) {
        int score = 0;
        int at = end - 1;
        for (int unit = 1; at > start && unit <= MAX_SCORE && bytes[at] >= '0' && bytes[at] <= '9'; unit *= 10) {
            score += unit * (bytes[at--] - '0');
        }
        if (at <= start || at == end - 1 || bytes[at] != separator || score > MAX_SCORE || bytes[start] == '#') {
            return false;
        }
        if (score < leastScore) {
            links.weak++;
            return true;
        }
        int firstEnd = Words.find(bytes, separator, start);
        int secondEnd = firstEnd == at ? at : Words.find(bytes, separator, firstEnd + 1);
        int cells = 3;
        for (int i = secondEnd; i < at; i++) {
            cells += bytes[i] == separator ? 1 : 0;
        }
        if (firstEnd == start || secondEnd <= firstEnd + 1 || cells != width) {
            return false;
        }
        add(start, firstEnd, secondEnd, score, links);
        return true;
    }

    private void add(int start, int firstEnd, int secondEnd, int score, Links links) {
        if (links.size == links.scores.length) {
            links.scores = IntArrays.grow(links.scores, links.size + 1024);
            links.lines = Arrays.copyOf(links.lines, links.scores.length);
            links.ends = Arrays.copyOf(links.ends, 2 * links.scores.length);
        }
        if (4 * links.size == spans.length) {
            spans = Arrays.copyOf(spans, 4 * links.scores.length);
        }
        spans[4 * links.size] = start;
        spans[4 * links.size + 1] = firstEnd - start;
        spans[4 * links.size + 2] = firstEnd + 1;
        spans[4 * links.size + 3] = secondEnd - firstEnd - 1;
        links.scores[links.size] = score;
        links.lines[links.size++] = links.lineCount;
    }

    /** Passes over a header, a comment or a blank line, and tries any other again without its outer blanks. */
    private boolean addUntidyLink(int start, int end, Links links) {
        String line = new String(bytes, start, end - start, ISO_8859_1);
        int from = end - line.stripLeading().length();
        return line.replace((char) separator, ' ').isBlank()
                || line.startsWith("#")
                || line.startsWith("protein1")
                || addLink(from, from + line.strip().length(), links);
    }
}
