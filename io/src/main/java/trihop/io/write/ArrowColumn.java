package trihop.io.write;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One column of a batch: its buffers after the validity bits, the rows that are null and, if it holds lists, their items. */
record ArrowColumn(
        List<ColumnBuffer> buffers, BitSet nulls, @Nullable Items items) {
    record Items(int count, ArrowColumn column) {}

    ArrowColumn(List<ColumnBuffer> buffers, BitSet nulls) {
        this(buffers, nulls, null);
    }

    ArrowColumn(List<ColumnBuffer> buffers) {
        this(buffers, new BitSet());
    }
}
