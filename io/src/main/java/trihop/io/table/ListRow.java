package trihop.io.table;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * An Arrow table of one row, whose cells are lists. Unlike columns, they may differ in length.
 *
 * @param metadata the schema's
 * @param cells by the name of their column, in order
 */
public record ListRow(Map<String, String> metadata, Map<String, Cell> cells) {
    public sealed interface Cell {}

    public record Texts(List<String> values) implements Cell {}

    /** The buffer wraps a whole array. */
    public record Ints(IntBuffer values) implements Cell {}

    /** The buffer wraps a whole array. */
    public record Floats(FloatBuffer values) implements Cell {}

    /** The SHA-256, in hexadecimal. Every text and list follows its length, so different contents never give the same bytes. */
    public String hash() {
        MessageDigest digest = DigestUtils.getSha256Digest();
        digest.update(part(metadata.size(), 0).array());
        metadata.forEach((key, value) -> {
            add(key, digest);
            add(value, digest);
        });
        cells.forEach((name, cell) -> {
            add(name, digest);
            add(cell, digest);
        });
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void add(Cell cell, MessageDigest digest) {
        switch (cell) {
            case Texts(var texts) -> {
                digest.update(part(texts.size(), 0).array());
                texts.forEach(text -> add(text, digest));
            }
            case Ints(var ints) -> {
                ByteBuffer bytes = part(ints.capacity(), Integer.BYTES);
                bytes.asIntBuffer().put(ints.array());
                digest.update(bytes.rewind());
            }
            case Floats(var floats) -> {
                ByteBuffer bytes = part(floats.capacity(), Float.BYTES);
                bytes.asFloatBuffer().put(floats.array());
                digest.update(bytes.rewind());
            }
        }
    }

    private static void add(String text, MessageDigest digest) {
        byte[] bytes = text.getBytes(UTF_8);
        digest.update(part(bytes.length, 1).put(bytes).array());
    }

    /** A count, and room for so many items after it. */
    private static ByteBuffer part(int count, int width) {
        return ByteBuffer.allocate(Integer.BYTES + Math.multiplyExact(count, width))
                .order(LITTLE_ENDIAN)
                .putInt(count);
    }
}
