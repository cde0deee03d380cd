package trihop.io.names;

import java.util.List;

/**
 * The names of one gene.
 *
 * @param symbol empty if it has none
 * @param aliases previous symbols too
 * @param species empty if it is not stated
 */
public record Gene(List<String> identifiers, String symbol, List<String> aliases, String species) {}
