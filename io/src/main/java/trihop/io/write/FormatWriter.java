package trihop.io.write;

import java.io.IOException;
import trihop.engine.select.PairSink;

/** A sink for one format. Its encoders throw {@link java.io.UncheckedIOException}. */
interface FormatWriter extends PairSink {
    /** Ends a table that is complete. */
    void finish() throws IOException;
}
