package trihop.io.graph;

import java.util.List;
import java.util.stream.Stream;
import trihop.io.table.RowSource;

/** A graph or a matrix as a table with a row for each edge. The first two columns name its ends. */
public interface EdgeSource extends RowSource {
    /** The format, as a phrase for the user. */
    String description();

    /** After the last row: every protein, also those without an edge. */
    Stream<String> proteins();

    /** Whether the user can choose among several names for a protein. */
    default boolean hasKindsOfName() {
        return false;
    }

    /** Refuses a source whose rows make no network until the user has filtered or weighed them. */
    default void requireEveryRowToBeAnEdge() {}

    default List<String> doubts() {
        return List.of();
    }

    @Override
    default void close() {}
}
