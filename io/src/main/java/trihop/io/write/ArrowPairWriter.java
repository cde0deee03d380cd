package trihop.io.write;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.jspecify.annotations.Nullable;
import trihop.engine.select.PairTable;

/** Writes pairs as Arrow. Both ends' names index one sorted dictionary, with 16 bits where those suffice; so do labels. */
final class ArrowPairWriter implements FormatWriter {
    private final ArrowIpc.Target target;
    private final Columns columns;
    private final boolean shortCodes;
    private final List<ArrowDictionary> dictionaries = new ArrayList<>();
    private final List<FieldType> types = new ArrayList<>();

    /** For each annotation, what is written for each protein's code. */
    private final List<int[]> annotationValues = new ArrayList<>();

    private @Nullable ArrowIpc file;

    ArrowPairWriter(ArrowIpc.Target target, List<String> names, Columns columns) {
        this.target = target;
        this.columns = columns;
        shortCodes = names.size() <= Short.MAX_VALUE;
        addDictionary(ArrowDictionary.ofSorted(names));
        types.addAll(Collections.nCopies(
                columns.scores().size() - columns.counts(),
                FieldType.nullable(new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE))));
        types.addAll(Collections.nCopies(columns.counts(), FieldType.nullable(new ArrowType.Int(Integer.SIZE, true))));
        for (Columns.Annotation annotation : columns.annotations()) {
            if (annotation instanceof Columns.Text text) {
                addDictionary(ArrowDictionary.of(text.byCode()));
                annotationValues.add(dictionaries.getLast().places());
            } else {
                types.addAll(Collections.nCopies(2, FieldType.nullable(new ArrowType.Int(Integer.SIZE, true))));
                annotationValues.add(((Columns.Count) annotation)
                        .byCode().stream().mapToInt(count -> count).toArray());
            }
        }
        types.add(FieldType.nullable(
                columns.mark() == Columns.Mark.KNOWN ? ArrowType.Bool.INSTANCE : ArrowType.Utf8.INSTANCE));
    }

    @Override
    public Encoder newEncoder() {
        return new BatchEncoder();
    }

    @Override
    public void finish() throws IOException {
        file().finish();
    }

    /** With a column for each end. */
    private void addDictionary(ArrowDictionary dictionary) {
        ArrowType.Int code = new ArrowType.Int(shortCodes ? Short.SIZE : Integer.SIZE, true);
        types.addAll(Collections.nCopies(
                2,
                new FieldType(
                        true, ArrowType.Utf8.INSTANCE, new DictionaryEncoding(dictionaries.size(), false, code))));
        dictionaries.add(dictionary);
    }

    private ArrowIpc file() throws IOException {
        if (file == null) {
            List<Field> fields = new ArrayList<>();
            for (String label : columns.labels()) {
                fields.add(new Field(label, types.get(fields.size()), List.of()));
            }
            file = new ArrowIpc(target, fields);
            for (int id = 0; id < dictionaries.size(); id++) {
                file.writeDictionary(
                        id, dictionaries.get(id).size(), dictionaries.get(id).buffers());
            }
        }
        return file;
    }

    private final class BatchEncoder implements Encoder {
        private final List<ArrowColumn> body = new ArrayList<>();
        private final BitSet known = new BitSet();
        private int[] mapped = {};
        private int rowCount;

        BatchEncoder() {
            while (body.size() < types.size() - 1) {
                body.add(new ArrowColumn(List.of(new ColumnBuffer())));
            }
        }

        @Override
        public void encode(PairTable rows) {
            int column = 0;
            buffer(column++).addCodes(rows.sourceCodes(), rows.size(), shortCodes);
            buffer(column++).addCodes(rows.targetCodes(), rows.size(), shortCodes);
            for (int score = 0; score < rows.scoreColumnCount(); score++) {
                if (score < rows.scoreColumnCount() - columns.counts()) {
                    buffer(column++).addFloats(rows.scoreColumn(score), rows.size());
                } else {
                    addCounts(column++, rows.scoreColumn(score), rows.size());
                }
            }
            for (int[] values : annotationValues) {
                addAnnotation(column++, values, rows.sourceCodes(), rows.size());
                addAnnotation(column++, values, rows.targetCodes(), rows.size());
            }
            for (int row = 0; columns.mark() != Columns.Mark.NONE && row < rows.size(); row++) {
                if (rows.isKnown(row)) {
                    markKnown(rows, row);
                }
            }
            rowCount += rows.size();
        }

        private void markKnown(PairTable rows, int row) {
            known.set(rowCount + row);
            for (int score = 0; score < rows.scoreColumnCount(); score++) {
                body.get(2 + score).nulls().set(rowCount + row, Float.isNaN(rows.score(row, score)));
            }
        }

        private void addCounts(int column, float[] values, int count) {
            mapped = IntArrays.ensureCapacity(mapped, count);
            for (int row = 0; row < count; row++) {
                mapped[row] = (int) values[row];
            }
            buffer(column).addCodes(mapped, count, false);
        }

        private void addAnnotation(int column, int[] values, int[] codes, int count) {
            mapped = IntArrays.ensureCapacity(mapped, count);
            for (int row = 0; row < count; row++) {
                mapped[row] = values[codes[row]];
            }
            buffer(column)
                    .addCodes(mapped, count, shortCodes && types.get(column).getDictionary() != null);
        }

        private ColumnBuffer buffer(int column) {
            return body.get(column).buffers().getFirst();
        }

        @Override
        public void write() {
            if (rowCount == 0) {
                return;
            }
            List<ArrowColumn> all = new ArrayList<>(body);
            if (columns.mark() == Columns.Mark.KNOWN) {
                all.add(new ArrowColumn(List.of(ColumnBuffer.bits(known, rowCount))));
            } else if (columns.mark() != Columns.Mark.NONE) {
                all.add(new ArrowColumn(
                        ColumnBuffer.textColumn(rowCount, row -> columns.mark().text(known.get(row)))));
            }
            try {
                file().writeBatch(rowCount, all);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            for (int column = 0; column < body.size(); column++) {
                buffer(column).clear();
                body.get(column).nulls().clear();
            }
            known.clear();
            rowCount = 0;
        }
    }
}
