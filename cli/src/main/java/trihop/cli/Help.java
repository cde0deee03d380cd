package trihop.cli;

import java.util.List;
import org.apache.commons.cli.Option;

/** The help pages. */
final class Help {
    private Help() {}

    static void print(List<Command> commands) {
        System.out.println("Usage: trihop COMMAND [OPTIONS]");
        System.out.println("Finds the protein-protein interactions missing from an interactome.\n");
        commands.forEach(command -> System.out.printf("  %-13s%s%n", command.name(), command.summary()));
        System.out.println("\n'trihop COMMAND --help' lists a command's options. Try: trihop predict example");
    }

    static void print(Command command) {
        System.out.println("Usage: " + usage(command));
        System.out.println(command.summary());
        if (usage(command).contains(NetworkOptions.OPERAND)) {
            System.out.println(NetworkOptions.OPERAND_HELP);
        }
        for (List<Option> group : command.options()) {
            System.out.println();
            for (Option option : group) {
                String names =
                        (option.getOpt() == null ? "" : "-" + option.getOpt() + ", ") + "--" + option.getLongOpt();
                System.out.printf(
                        "  %-23s %s%n",
                        names + (option.hasArg() ? " " + option.getArgName() : ""), option.getDescription());
            }
        }
    }

    static String usage(Command command) {
        return ("trihop " + command.name() + " " + String.join(" ", command.operands())).strip()
                + (command.options().isEmpty() ? "" : " [OPTIONS]");
    }
}
