package trihop.io.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.ReferenceManager;
import org.apache.arrow.memory.util.MemoryUtil;

/** The values of one Arrow column, off-heap, where a channel can write them without another copy. */
final class ColumnBuffer {
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
    private short[] narrowed = new short[0];

    static ColumnBuffer bits(BitSet set, int count) {
        int length = Math.ceilDiv(count, Byte.SIZE);
        return of(Arrays.copyOf(set.toByteArray(), length), length);
    }

    private static ColumnBuffer of(byte[] values, int count) {
        ColumnBuffer buffer = new ColumnBuffer();
        buffer.append(count).put(values, 0, count);
        return buffer;
    }

    /** The offsets and the bytes of a column of text. */
    static List<ColumnBuffer> textColumn(int rowCount, IntFunction<String> cell) {
        TextBuffer text = new TextBuffer();
        int[] ends = new int[rowCount + 1];
        for (int row = 0; row < rowCount; row++) {
            text.append(cell.apply(row).getBytes(UTF_8));
            ends[row + 1] = text.length();
        }
        ColumnBuffer offsets = new ColumnBuffer();
        offsets.addCodes(ends, ends.length, false);
        return List.of(offsets, of(text.bytes(), text.length()));
    }

    void addCodes(int[] codes, int count, boolean asShorts) {
        if (asShorts) {
            append(count * Short.BYTES).asShortBuffer().put(narrow(codes, count), 0, count);
        } else {
            append(count * Integer.BYTES).asIntBuffer().put(codes, 0, count);
        }
    }

    void addFloats(float[] values, int count) {
        append(count * Float.BYTES).asFloatBuffer().put(values, 0, count);
    }

    void addLong(long bits) {
        append(Long.BYTES).putLong(bits);
    }

    /** Valid until this buffer next changes. */
    ArrowBuf view() {
        long length = bytes.position();
        return new ArrowBuf(ReferenceManager.NO_OP, null, length, MemoryUtil.getByteBufferAddress(bytes))
                .writerIndex(length);
    }

    void clear() {
        bytes.clear();
    }

    private short[] narrow(int[] codes, int count) {
        if (narrowed.length < count) {
            narrowed = new short[count];
        }
        short[] shorts = narrowed;
        for (int i = 0; i < count; i++) {
            shorts[i] = (short) codes[i];
        }
        return shorts;
    }

    /** Makes room at the end, and returns that room. */
    private ByteBuffer append(int length) {
        int start = bytes.position();
        if (bytes.remaining() < length) {
            bytes = ByteBuffer.allocateDirect(Math.multiplyExact(2, start + length))
                    .put(bytes.flip());
        }
        return bytes.position(start + length).slice(start, length).order(ByteOrder.nativeOrder());
    }
}
