package trihop.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** A parsed command line, with typed values. An option that was not given is null. */
record Arguments(String command, CommandLine line, Host host) {
    static Option flag(String name, String description) {
        return Option.builder().longOpt(name).desc(description).get();
    }

    static Option option(String name, String label, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(label)
                .desc(description)
                .get();
    }

    /** An option that names a file to read. */
    static Option input(String name, String label, String description) {
        Option option = option(name, label, description);
        option.setType(Path.class);
        return option;
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new RefusedException(message);
        }
    }

    Path operand(int index) {
        return host.file(line.getArgList().get(index));
    }

    /** What a page calls an operand: not its folder, which is no business of those who are sent the page. */
    String title(int index) {
        return distinctNames(List.of(operand(index)), List.of()).getFirst();
    }

    List<String> operands() {
        return line.getArgList();
    }

    /** Every file that the command may read. */
    List<Path> inputs() {
        List<Path> inputs = new ArrayList<>();
        operands().forEach(operand -> inputs.add(host.file(operand)));
        for (Option option : line.getOptions()) {
            if (option.getType() == Path.class) {
                inputs.add(host.file(option.getValue()));
            }
        }
        return inputs;
    }

    /** Every value of an option that may be repeated. */
    List<Path> paths(Option option) {
        return texts(option).stream().map(host::file).toList();
    }

    /** The same, as they were typed. */
    List<String> texts(Option option) {
        return has(option) ? List.of(line.getOptionValues(option)) : List.of();
    }

    boolean has(Option option) {
        return line.hasOption(option);
    }

    /** Every value of an option that may be repeated, or list several with commas. */
    List<String> list(Option option) {
        List<String> items = new ArrayList<>();
        for (String value : texts(option)) {
            items.addAll(List.of(value.split(",", -1)));
        }
        items.replaceAll(String::strip);
        return items;
    }

    @Nullable
    String text(Option option) {
        require(
                !has(option) || line.getOptionValues(option).length == 1,
                "--" + option.getLongOpt() + " is given twice");
        return line.getOptionValue(option);
    }

    @Nullable
    Path path(Option option) {
        String text = text(option);
        return text == null ? null : host.file(text);
    }

    int count(Option option, int fallback) {
        return count(option, 1, fallback);
    }

    int countFromZero(Option option, int fallback) {
        return count(option, 0, fallback);
    }

    private int count(Option option, int least, int fallback) {
        String expected = "a whole number from " + least + " to " + Integer.MAX_VALUE;
        int count = parse(option, Integer::valueOf, expected, fallback);
        require(count >= least, mismatch(option, expected));
        return count;
    }

    long integer(Option option, long fallback) {
        return parse(option, Long::valueOf, "a whole number", fallback);
    }

    float decimal(Option option, float fallback) {
        return parse(option, Float::valueOf, "a number", fallback);
    }

    <E extends Enum<E>> E choice(Option option, E fallback) {
        Function<String, E> named = text -> Enum.valueOf(fallback.getDeclaringClass(), text.toUpperCase(Locale.ROOT));
        String choices =
                Arrays.toString(fallback.getDeclaringClass().getEnumConstants()).toLowerCase(Locale.ROOT);
        return parse(option, named, choices.substring(1, choices.length() - 1).replace(", ", "|"), fallback);
    }

    private <T> T parse(Option option, Function<String, T> parser, String expected, T fallback) {
        String text = text(option);
        try {
            return text == null ? fallback : parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new RefusedException(mismatch(option, expected), e);
        }
    }

    private String mismatch(Option option, String expected) {
        return "--" + option.getLongOpt() + " takes " + expected + ", not '" + text(option) + "'";
    }

    /** Each file's name without its folder and extensions, unless that would confuse two. */
    static List<String> distinctNames(List<Path> paths, List<String> taken) {
        require(new HashSet<>(paths).size() == paths.size(), "a file is given twice");
        List<String> stems = paths.stream()
                .map(path -> path.toString().equals("-")
                        ? "stdin"
                        : String.valueOf(path.getFileName()).replaceFirst("(?i)(?<=.)\\.[a-z]+(\\.gz)?$", ""))
                .toList();
        return IntStream.range(0, paths.size())
                .mapToObj(i -> Collections.frequency(stems, stems.get(i)) > 1 || taken.contains(stems.get(i))
                        ? paths.get(i)
                                .getFileSystem()
                                .getPath(".")
                                .resolve(paths.get(i))
                                .toString()
                        : stems.get(i))
                .toList();
    }
}
