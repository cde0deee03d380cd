package trihop.io.pairs;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import trihop.io.table.Failures;

/** Cuts a stream into blocks of whole lines. Not thread-safe. */
final class LineBlocks {
    /** Small enough to share the L2 cache with the table of identifiers. */
    static final int BYTES = 1 << 16;

    /** Its last byte is a line feed, unless one line fills it. */
    static final class Block {
        /** With room to read a whole key at any line's end. */
        final byte[] bytes = new byte[BYTES + IdentifierNumbers.KEY_BYTES];

        int length;
    }

    private final String file;
    private final InputStream in;
    private byte[] unfinishedLine = {};

    LineBlocks(String file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    boolean next(Block block) {
        byte[] bytes = block.bytes;
        int filled = unfinishedLine.length;
        System.arraycopy(unfinishedLine, 0, bytes, 0, filled);
        try {
            filled += in.readNBytes(bytes, filled, BYTES - filled);
        } catch (IOException e) {
            throw Failures.cannot("read", file, e);
        }
        if (filled > 0 && filled < BYTES) {
            bytes[filled++] = '\n';
        }
        int end = filled;
        while (end > 0 && bytes[end - 1] != '\n') {
            end--;
        }
        block.length = end == 0 ? filled : end;
        unfinishedLine = Arrays.copyOfRange(bytes, block.length, filled);
        return filled > 0;
    }
}
