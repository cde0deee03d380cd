package trihop.cli;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import trihop.engine.RefusedException;

/**
 * A subcommand.
 *
 * @param operands the labels of its positional arguments, of which one in brackets is optional, and a last one that ends in dots may be repeated
 * @param options in groups, in the order of the help
 */
record Command(
        String name, String summary, List<String> operands, List<List<Option>> options, Consumer<Arguments> action) {
    Arguments parse(List<String> args, Host host) {
        Options known = new Options();
        options.forEach(group -> group.forEach(known::addOption));
        try {
            CommandLine line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .get()
                    .parse(known, args.toArray(new String[0]));
            if (!takes(line.getArgList().size())) {
                throw new ParseException("usage: " + Help.usage(this));
            }
            Arguments arguments = new Arguments(name, line, host);
            Arguments.require(
                    Collections.frequency(arguments.inputs(), host.file("-")) <= 1,
                    "only one input can be standard input");
            return arguments;
        } catch (ParseException e) {
            throw new RefusedException(e.getMessage() + " (see 'trihop " + name + " --help')", e);
        }
    }

    Optional<Option> option(String longName) {
        return options.stream()
                .flatMap(List::stream)
                .filter(option -> option.getLongOpt().equals(longName))
                .findFirst();
    }

    /** Whether its first operands are networks. */
    boolean readsNetwork() {
        return options.contains(NetworkOptions.OPTIONS);
    }

    private boolean takes(int count) {
        long required =
                operands.stream().filter(label -> !label.startsWith("[")).count();
        return count >= required
                && (count <= operands.size()
                        || (!operands.isEmpty() && operands.getLast().endsWith("...")));
    }
}
