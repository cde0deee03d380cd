package trihop.io.pairs;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.io.table.ArrowTable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;

/** The pairs of an Arrow table. Names are text, dictionaries or integers. */
final class ArrowPairRows extends PairRows {
    private final ArrowTable table;
    private final ColumnLabels labels;
    private final End first;
    private final End second;

    ArrowPairRows(ArrowTable table, TableOptions options) {
        super(table.file);
        this.table = table;
        labels = new ColumnLabels(file, table.labels, table.labels.size());
        try {
            int[] ends = labels.ends(options.columns()).orElseGet(this::unlabelledEnds);
            first = new End(ends[0]);
            second = new End(ends[1]);
        } catch (RefusedException e) {
            table.close();
            throw e;
        }
    }

    private int[] unlabelledEnds() {
        int[] text = IntStream.range(0, labels.width).filter(table::isText).toArray();
        int[] integers =
                IntStream.range(0, labels.width).filter(table::isInteger).toArray();
        int[] ends = text.length > 0 ? text : integers;
        if (ends.length != 2 || (integers.length > 1 && integers[1] < ends[0])) {
            throw error("cannot tell which two of the " + labels.width
                    + " columns hold the proteins; call them source and target");
        }
        return ends;
    }

    @Override
    boolean advance() {
        boolean more = table.next();
        if (more && table.startsBatch()) {
            first.forgetCodes();
            second.forgetCodes();
        }
        return more;
    }

    @Override
    void readEnds() {
        source = first.number();
        target = second.number();
    }

    @Override
    public ColumnLabels labels() {
        return labels;
    }

    @Override
    public boolean holdsProteins(int column) {
        return column == first.column || column == second.column;
    }

    @Override
    public int[] numericColumns() {
        return IntStream.range(0, labels.width)
                .filter(column -> table.isNumeric(column) && !holdsProteins(column) && !labels.isIndex(column))
                .toArray();
    }

    @Override
    public DoubleSupplier numbers(int column, String noun) {
        if (table.isText(column)) {
            return () -> parse(table.text(column), noun);
        }
        if (!table.isNumeric(column)) {
            throw error("column " + Cells.quote(labels.of(column)) + " holds neither integers nor floats, as a " + noun
                    + " must; cast it");
        }
        return () -> table.number(column);
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        remarks.addFirst("Arrow, with " + labels.both(first.column, second.column));
        return remarks;
    }

    @Override
    long line() {
        return table.rowNumber();
    }

    @Override
    RefusedException errorAt(long line, String problem) {
        return error("row " + line + ": " + problem);
    }

    @Override
    public void close() {
        table.close();
    }

    private final class End {
        final int column;
        private final boolean coded;

        /** For each of the dictionary's entries that this batch has used, its number plus 2. */
        private int[] ofCode = {};

        End(int column) {
            if (!table.isText(column) && !table.isInteger(column)) {
                throw error("column " + Cells.quote(labels.of(column))
                        + " holds neither text nor whole numbers, so it cannot name proteins");
            }
            this.column = column;
            coded = table.isDictionary(column);
        }

        void forgetCodes() {
            Arrays.fill(ofCode, 0);
        }

        int number() {
            int code = coded ? table.code(column) : -1;
            if (code < 0) {
                return register();
            }
            if (code >= ofCode.length || ofCode[code] == 0) {
                int number = register();
                ofCode = IntArrays.grow(ofCode, code + 1);
                ofCode[code] = number + 2;
            }
            return ofCode[code] - 2;
        }

        private int register() {
            return ArrowPairRows.this.number(table.text(column).strip());
        }
    }
}
