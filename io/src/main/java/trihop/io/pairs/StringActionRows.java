package trihop.io.pairs;

import trihop.io.table.RowReader;

/** STRING's table of actions, of which only binding is physical. */
final class StringActionRows extends DatabaseRows {
    StringActionRows(RowReader rows, TableOptions options) {
        super("STRING actions", rows, FirstLine.heading(rows, StringActionRows::signs));
        score = column("score");
        offer("string", under("item_id_a", "item_id_b"));
        choose(options);
        leaveOutBy(column("mode"), mode -> mode.equalsIgnoreCase("binding") ? null : Omission.FUNCTIONAL);
    }

    static boolean signs(FirstLine line) {
        return line.plain().contains("itemidaitemidbmode");
    }
}
