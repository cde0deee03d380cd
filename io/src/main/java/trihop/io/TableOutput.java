package trihop.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import trihop.engine.RefusedException;
import trihop.engine.network.Names;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;

/**
 * The output of one table. Open it before the work, so that a bad path is refused at once. The file appears only when
 * {@link #write} succeeds; until then an earlier file of that name is untouched.
 */
public final class TableOutput implements AutoCloseable {
    private final Destination destination;
    private final Format format;
    private final boolean gzip;

    /** The path {@code -} is standard output. Text is gzipped if the name ends in {@code .gz}. */
    public TableOutput(Path path, Format format) {
        this.format = format;
        gzip = Format.isGzip(path);
        if (gzip && format == Format.ARROW) {
            throw new RefusedException("cannot write " + path + ": Arrow files are not gzipped");
        }
        destination = Destination.open(path);
        if (format == Format.ARROW) {
            // Starts Arrow's memory classes while the network is read.
            Thread.ofPlatform().daemon().start(() -> new ColumnBuffer().view());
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
        commitAfter(() -> {
            if (format == Format.ARROW) {
                table.writeArrow(destination.channel);
            } else {
                byte[] text = table.delimited(format.separator());
                TextPairWriter.pack(text, text.length, gzip, Channels.newOutputStream(destination.channel));
            }
        });
    }

    private interface Writing {
        void run() throws IOException;
    }

    private void commitAfter(Writing writing) {
        try {
            writing.run();
            destination.commit();
        } catch (UncheckedIOException e) {
            throw Failures.cannot("write", destination.name, Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw Failures.cannot("write", destination.name, e);
        }
    }

    private FormatWriter newWriter(Names names, Columns columns) {
        return format == Format.ARROW
                ? new ArrowPairWriter(destination.channel, names.sorted(), columns)
                : new TextPairWriter(destination.channel, names.sorted(), columns, format.separator(), gzip);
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
