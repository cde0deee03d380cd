package trihop.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FloatingPointVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.util.ByteArrayReadableSeekableByteChannel;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.profile.ProfileTable;

/** The profiles in an Arrow IPC file or stream. The names are its first column of text, or else one labelled like identifiers, or else its first. */
final class ArrowProfiles {
    private static final String FILE_START = "ARROW1";
    private static final String STREAM_START = "\u00ff\u00ff\u00ff\u00ff";

    private ArrowProfiles() {}

    static boolean isArrow(BufferedInputStream in) throws IOException {
        return startsWith(in, FILE_START) || startsWith(in, STREAM_START);
    }

    static ProfileTable read(String file, BufferedInputStream in, List<String> dropped, List<String> remarks)
            throws IOException {
        try (BufferAllocator allocator = new RootAllocator(Runtime.getRuntime().maxMemory());
                ArrowReader reader = startsWith(in, FILE_START)
                        ? new ArrowFileReader(
                                new ByteArrayReadableSeekableByteChannel(in.readAllBytes()),
                                allocator,
                                CommonsCompressionFactory.INSTANCE)
                        : new ArrowStreamReader(in, allocator, CommonsCompressionFactory.INSTANCE)) {
            return read(reader, dropped, remarks);
        } catch (RefusedException e) {
            throw new RefusedException(file + ": " + e.getMessage(), e);
        } catch (RuntimeException e) {
            throw new RefusedException(file + ": the Arrow data is damaged or cut short", e);
        }
    }

    private static ProfileTable read(ArrowReader reader, List<String> dropped, List<String> remarks)
            throws IOException {
        VectorSchemaRoot root = reader.getVectorSchemaRoot();
        List<FieldVector> all = root.getFieldVectors();
        int nameColumn = IntStream.range(0, all.size())
                .filter(column -> isText(all.get(column)))
                .findFirst()
                .orElseGet(() -> IntStream.range(0, all.size())
                        .filter(column -> new ColumnName(all.get(column).getName()).isBareLabel())
                        .findFirst()
                        .orElse(0));
        List<String> labels = all.stream().map(FieldVector::getName).toList();
        List<FieldVector> columns = IntStream.of(
                        Conditions.choose(labels, nameColumn, column -> isNumeric(all.get(column)), dropped, remarks))
                .mapToObj(all::get)
                .toList();
        ProfileTable profiles = new ProfileTable(columns.size());
        FieldVector names = all.get(nameColumn);
        if (names instanceof FloatingPointVector) {
            throw new RefusedException("no column holds the proteins' names");
        }
        remarks.add("the names are column " + Cells.quote(names.getName()));

        double[] values = new double[columns.size()];
        while (reader.loadNextBatch()) {
            for (int row = 0; row < root.getRowCount(); row++) {
                for (int i = 0; i < values.length; i++) {
                    values[i] = value(columns.get(i), row);
                }
                add(profiles, name(reader, names, row), values);
            }
        }
        if (profiles.proteinCount() == 0) {
            throw new RefusedException("there are no rows in it");
        }
        return profiles;
    }

    private static void add(ProfileTable profiles, @Nullable Object name, double[] values) {
        int row = profiles.proteinCount() + 1;
        try {
            if (name == null || name.toString().isBlank()) {
                throw new RefusedException("the row has no name");
            }
            profiles.add(name.toString(), values);
        } catch (RefusedException e) {
            throw new RefusedException("row " + row + ": " + e.getMessage(), e);
        }
    }

    private static @Nullable Object name(ArrowReader reader, FieldVector names, int row) {
        DictionaryEncoding encoding = names.getField().getDictionary();
        return encoding == null || names.isNull(row)
                ? names.getObject(row)
                : reader.lookup(encoding.getId()).getVector().getObject((int)
                        ((BaseIntVector) names).getValueAsLong(row));
    }

    private static double value(FieldVector column, int row) {
        if (column.isNull(row)) {
            return Double.NaN;
        }
        return column instanceof FloatingPointVector floats
                ? floats.getValueAsDouble(row)
                : (double) ((BaseIntVector) column).getValueAsLong(row);
    }

    private static boolean isText(FieldVector column) {
        ArrowType type = column.getField().getType();
        return column.getField().getDictionary() != null
                || type instanceof ArrowType.Utf8
                || type instanceof ArrowType.LargeUtf8
                || type instanceof ArrowType.Utf8View;
    }

    private static boolean isNumeric(FieldVector column) {
        return !isText(column) && (column instanceof FloatingPointVector || column instanceof BaseIntVector);
    }

    private static boolean startsWith(BufferedInputStream in, String start) throws IOException {
        return new String(Input.peek(in, start.length()), ISO_8859_1).equals(start);
    }
}
