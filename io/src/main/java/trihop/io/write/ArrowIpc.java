package trihop.io.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.flatbuffers.FlatBufferBuilder;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.agrona.collections.IntArrayList;
import org.apache.arrow.flatbuf.Footer;
import org.apache.arrow.flatbuf.KeyValue;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.ipc.WriteChannel;
import org.apache.arrow.vector.ipc.message.ArrowBlock;
import org.apache.arrow.vector.ipc.message.ArrowDictionaryBatch;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.ipc.message.FBSerializables;
import org.apache.arrow.vector.ipc.message.IpcOption;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.pojo.Field;

/**
 * An IPC file or stream, put together from Arrow's message serializers. ArrowFileWriter would do the same, but its schema class
 * starts a JSON mapper, which takes longer than scoring HuRI.
 */
final class ArrowIpc {
    private static final byte[] MAGIC = "ARROW1".getBytes(US_ASCII);
    private static final ColumnBuffer NO_NULLS = new ColumnBuffer();
    private static final IpcOption OPTION = IpcOption.DEFAULT;

    private final WriteChannel out;
    private final Target target;
    private final List<Field> fields;
    private final List<ArrowBlock> dictionaries = new ArrayList<>();
    private final List<ArrowBlock> batches = new ArrayList<>();

    /** Where and how a table is to be written, before its columns are known. */
    record Target(WritableByteChannel channel, boolean stream, Map<String, String> metadata) {}

    ArrowIpc(Target target, List<Field> fields) throws IOException {
        out = new WriteChannel(target.channel);
        this.target = target;
        this.fields = fields;
        if (!target.stream) {
            out.write(MAGIC);
            out.align();
        }
        FlatBufferBuilder builder = new FlatBufferBuilder();
        var message = MessageSerializer.serializeMessage(builder, MessageHeader.Schema, schema(builder), 0, OPTION);
        MessageSerializer.writeMessageBuffer(out, message.remaining(), message, OPTION);
    }

    void writeDictionary(long id, int size, List<ColumnBuffer> values) throws IOException {
        write(
                size,
                List.of(new ArrowColumn(values)),
                batch -> dictionaries.add(
                        MessageSerializer.serialize(out, new ArrowDictionaryBatch(id, batch, false), OPTION)));
    }

    void writeBatch(int rowCount, List<ArrowColumn> columns) throws IOException {
        write(rowCount, columns, batch -> batches.add(MessageSerializer.serialize(out, batch, OPTION)));
    }

    /** Writes the end-of-stream marker and, in a file, the footer that indexes the batches. */
    void finish() throws IOException {
        out.writeIntLittleEndian(MessageSerializer.IPC_CONTINUATION_TOKEN);
        out.writeIntLittleEndian(0);
        if (target.stream) {
            return;
        }

        FlatBufferBuilder builder = new FlatBufferBuilder();
        int schema = schema(builder);
        Footer.startDictionariesVector(builder, dictionaries.size());
        int dictionaryIndex = FBSerializables.writeAllStructsToVector(builder, dictionaries);
        Footer.startRecordBatchesVector(builder, batches.size());
        int batchIndex = FBSerializables.writeAllStructsToVector(builder, batches);
        builder.finish(Footer.createFooter(
                builder, OPTION.metadataVersion.toFlatbufID(), schema, dictionaryIndex, batchIndex, 0));
        out.writeIntLittleEndian((int) out.write(builder.dataBuffer()));
        out.write(MAGIC);
    }

    private interface Serializer {
        void accept(ArrowRecordBatch batch) throws IOException;
    }

    /** The batch only points into the buffers, so it needs no closing, but they must outlive it. */
    private static void write(int rowCount, List<ArrowColumn> columns, Serializer serializer) throws IOException {
        List<ArrowFieldNode> nodes = new ArrayList<>();
        List<ColumnBuffer> buffers = new ArrayList<>();
        columns.forEach(column -> flatten(rowCount, column, nodes, buffers));
        List<ArrowBuf> body = new ArrayList<>();
        buffers.forEach(buffer -> body.add(buffer.view()));
        try {
            serializer.accept(new ArrowRecordBatch(rowCount, nodes, body));
        } finally {
            Reference.reachabilityFence(buffers);
        }
    }

    private static void flatten(
            int rowCount, ArrowColumn column, List<ArrowFieldNode> nodes, List<ColumnBuffer> buffers) {
        nodes.add(new ArrowFieldNode(rowCount, column.nulls().cardinality()));
        BitSet valid = (BitSet) column.nulls().clone();
        int bits = valid.isEmpty() ? 0 : rowCount;
        valid.flip(0, bits);
        buffers.add(bits == 0 ? NO_NULLS : ColumnBuffer.bits(valid, bits));
        buffers.addAll(column.buffers());
        ArrowColumn.Items items = column.items();
        if (items != null) {
            flatten(items.count(), items.column(), nodes, buffers);
        }
    }

    private int schema(FlatBufferBuilder builder) {
        int[] offsets = new int[fields.size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = fields.get(i).getField(builder);
        }
        int vector = Schema.createFieldsVector(builder, offsets);
        IntArrayList pairs = new IntArrayList();
        target.metadata.forEach((key, value) ->
                pairs.addInt(KeyValue.createKeyValue(builder, builder.createString(key), builder.createString(value))));
        int metadata = Schema.createCustomMetadataVector(builder, pairs.toIntArray());
        Schema.startSchema(builder);
        Schema.addCustomMetadata(builder, metadata);
        Schema.addFields(builder, vector);
        return Schema.endSchema(builder);
    }
}
