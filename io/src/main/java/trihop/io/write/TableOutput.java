package trihop.io.write;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import trihop.engine.RefusedException;
import trihop.engine.network.Names;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;
import trihop.io.table.Failures;
import trihop.io.table.ListRow;

/**
 * The output of one table. Open it before the work, so that a bad path is refused at once. The file appears only when
 * {@link #write} succeeds; until then an earlier file of that name is untouched. If the reader of a pipe leaves, the write
 * ends early and without an error.
 */
public final class TableOutput implements AutoCloseable {
    private final Destination destination;
    private final Format format;
    private final boolean gzip;
    private final boolean stream;
    private Map<String, String> metadata = Provenance.metadata(null);

    /** The path {@code -} is standard output. Text is gzipped if the name ends in {@code .gz}. Arrow is a stream in a pipe or an {@code .arrows} file, and otherwise an IPC file. */
    public TableOutput(Path path, Format format) {
        this(path, format, Destination::open);
        if (format == Format.ARROW) {
            // Starts Arrow's memory classes while the network is read.
            Thread.ofPlatform().daemon().start(() -> new ColumnBuffer().view());
        }
    }

    /** Sends to a channel the bytes that would go to this path. It opens no file, and leaves the channel open. */
    public TableOutput(Path path, Format format, WritableByteChannel channel) {
        this(path, format, (Function<Path, Destination>) named -> Destination.borrowed(named, channel));
    }

    private TableOutput(Path path, Format format, Function<Path, Destination> open) {
        this.format = format;
        gzip = Format.isGzip(path);
        if (gzip && format == Format.ARROW) {
            throw new RefusedException("cannot write " + path + ": Arrow files are not gzipped");
        }
        destination = open.apply(path);
        stream = !destination.isFile() || Format.isArrowStream(path);
    }

    /** Only Arrow has a place for this. The networks must be open. */
    public void describe(Provenance provenance) {
        if (format == Format.ARROW) {
            metadata = Provenance.metadata(provenance);
        }
    }

    public void write(PairTable table, Columns columns, Workers workers) {
        write(table.names(), columns, sink -> sink.send(table, workers));
    }

    /** Writes the rows that {@code producer} sends to the sink. */
    public void write(Names names, Columns columns, Consumer<PairSink> producer) {
        commitAfter(() -> {
            FormatWriter writer = newWriter(names, columns);
            producer.accept(writer);
            writer.finish();
        });
    }

    public void write(Table table) {
        switch (format) {
            case ARROW -> commitAfter(() -> table.writeArrow(arrowTarget()));
            case JSON -> commitAfter(() -> table.writeJson(new JsonRows(destination.channel, gzip)));
            case TSV, CSV -> write(table.delimited(format.separator()));
        }
    }

    /** Text that is ready. */
    public void write(byte[] text) {
        commitAfter(() -> TextPairWriter.pack(text, text.length, gzip, Channels.newOutputStream(destination.channel)));
    }

    /** Always as an Arrow IPC file, since text has no lists. */
    public void write(ListRow row) {
        commitAfter(() -> ListRowWriter.write(row, destination.channel));
    }

    private ArrowIpc.Target arrowTarget() {
        return new ArrowIpc.Target(destination.channel, stream, metadata);
    }

    private interface Writing {
        void run() throws IOException;
    }

    private void commitAfter(Writing writing) {
        try {
            writing.run();
            destination.commit();
        } catch (UncheckedIOException e) {
            failUnlessReaderLeft(Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            failUnlessReaderLeft(e);
        }
    }

    private void failUnlessReaderLeft(IOException failure) {
        if (destination.isFile() || !BrokenPipe.caused(failure)) {
            throw Failures.cannot("write", destination.name, failure);
        }
    }

    private FormatWriter newWriter(Names names, Columns columns) {
        return switch (format) {
            case ARROW -> new ArrowPairWriter(arrowTarget(), names.sorted(), columns);
            case JSON -> new JsonPairWriter(new JsonRows(destination.channel, gzip), columns);
            case TSV, CSV -> new TextPairWriter(destination.channel, names.sorted(), columns, format.separator(), gzip);
        };
    }

    @Override
    public void close() {
        try {
            destination.close();
        } catch (IOException e) {
            throw Failures.cannot("write", destination.name, e);
        }
    }
}
