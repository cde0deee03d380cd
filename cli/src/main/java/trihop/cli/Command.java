package trihop.cli;

import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.cli.Option;

/**
 * A subcommand.
 *
 * @param operands the labels of its positional arguments, all of which are required; a last one that ends in dots may be repeated
 * @param options in groups, in the order of the help
 */
record Command(
        String name, String summary, List<String> operands, List<List<Option>> options, Consumer<Arguments> action) {
    boolean takes(int count) {
        return count == operands.size()
                || (count > operands.size()
                        && !operands.isEmpty()
                        && operands.getLast().endsWith("..."));
    }
}
