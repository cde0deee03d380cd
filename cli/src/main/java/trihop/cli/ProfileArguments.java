package trihop.cli;

import java.util.List;
import org.apache.commons.cli.Option;
import trihop.io.ProfileOptions;
import trihop.io.table.Header;
import trihop.io.table.RowCondition;

/** How to read a table of profiles. */
final class ProfileArguments {
    private static final Option CONDITIONS = Arguments.option(
            "conditions",
            "PATTERN",
            "The columns of measurements, by part of their label, such as 'LFQ' or '^F\\d+$'.");
    private static final Option DROP =
            Arguments.option("drop", "A,B", "Columns that are no measurements: names, or numbers from 1.");
    private static final Option REPLICATES = Arguments.option(
            "replicates", "mean|join", "Average a protein's rows, or lay them end to end by the column 'replicate'.");
    static final List<Option> OPTIONS = List.of(CONDITIONS, DROP, REPLICATES);

    private ProfileArguments() {}

    static ProfileOptions of(Arguments arguments) {
        return options(
                arguments, arguments.choice(NetworkOptions.HEADER, Header.AUTO), NetworkOptions.where(arguments));
    }

    /** Beside a network, which --header and --where are for. */
    static ProfileOptions ofSecondFile(Arguments arguments) {
        return options(arguments, Header.AUTO, List.of());
    }

    private static ProfileOptions options(Arguments arguments, Header header, List<RowCondition> where) {
        String pattern = arguments.text(CONDITIONS);
        return new ProfileOptions(
                header,
                arguments.list(DROP),
                pattern == null ? null : ProfileOptions.pattern(pattern),
                where,
                arguments.choice(REPLICATES, ProfileOptions.Replicates.REFUSE));
    }
}
