package trihop.io.write;

import java.util.BitSet;
import java.util.List;

/** One column of a batch: its buffers after the validity bits, and the rows that are null. */
record ArrowColumn(List<ColumnBuffer> buffers, BitSet nulls) {
    ArrowColumn(List<ColumnBuffer> buffers) {
        this(buffers, new BitSet());
    }
}
