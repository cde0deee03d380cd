package trihop.io.names;

import java.util.List;
import trihop.io.table.Cells;

/**
 * The proteins that a file mentions, by their number in it, under one kind of name.
 *
 * @param names empty for a protein that has no name of this kind
 * @param species each protein's, if the file states it and such a name may mean a gene of any; otherwise empty
 */
public record Mentions(String kind, List<String> names, List<String> species) {
    public static Mentions of(List<String> names) {
        return new Mentions("", names, List.of());
    }

    /** Empty if it is not stated. */
    public String speciesOf(int number) {
        return species.isEmpty() || Cells.isMissing(species.get(number)) ? "" : species.get(number);
    }
}
