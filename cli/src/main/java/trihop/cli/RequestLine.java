package trihop.cli;

import static trihop.cli.Arguments.require;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import trihop.cli.http.Parameter;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;

/** Turns a request's parameters into the command line that does the same. */
final class RequestLine {
    private static final String NETWORK = "network";
    private static final String OPERAND = "arg";
    private static final String KEEP_ALL = "--" + NetworkOptions.KEEP_ALL.getLongOpt();

    private final Command command;
    private final RequestHost host;
    private final List<String> options = new ArrayList<>();
    private final List<String> networks = new ArrayList<>();
    private final List<String> operands = new ArrayList<>();
    private final Set<Boolean> keepsAll = new HashSet<>();
    private @Nullable String optionForReading;

    private RequestLine(Command command, RequestHost host) {
        this.command = command;
        this.host = host;
    }

    /** @param mayBeResident whether a network may be one that the server keeps, which the host then holds */
    static Arguments parse(Command command, List<Parameter> parameters, RequestHost host, boolean mayBeResident) {
        RequestLine line = new RequestLine(command, host);
        parameters.forEach(line::add);
        if (mayBeResident && command.readsNetwork()) {
            if (line.networks.isEmpty()) {
                line.networks.add(ResidentNetwork.DEFAULT_ID);
            }
            line.networks.replaceAll(line::operandOf);
            require(
                    line.keepsAll.size() == 1,
                    "either all of a job's networks are read with " + KEEP_ALL + ", or none");
            if (line.keepsAll.contains(true)) {
                line.options.add(KEEP_ALL);
            }
        }
        // After the two dashes, no text can be taken for an option.
        return command.parse(
                Stream.of(line.options, List.of("--"), line.networks, line.operands)
                        .flatMap(List::stream)
                        .toList(),
                host);
    }

    /** Refuses a misspelt option before the body is read. */
    static void requireKnown(Command command, List<Parameter> query) {
        for (Parameter parameter : query) {
            if (!parameter.name().equals(NETWORK) && !parameter.name().equals(OPERAND)) {
                option(command, parameter.name());
            }
        }
    }

    private static Option option(Command command, String name) {
        return command.option(name)
                .orElseThrow(() -> new RefusedException(command.name() + " has no option " + Cells.quote(name)));
    }

    private void add(Parameter parameter) {
        if (parameter.name().equals(NETWORK) && command.readsNetwork()) {
            networks.add(parameter.value());
        } else if (parameter.name().equals(OPERAND)) {
            operands.add(parameter.value());
        } else {
            addOption(option(command, parameter.name()), parameter.value());
        }
    }

    private void addOption(Option option, String value) {
        String name = "--" + option.getLongOpt();
        require(
                !option.equals(Console.THREADS) && !option.equals(Console.SHOW_KERNELS),
                name + " is for 'trihop serve', whose threads all requests share");
        if (!option.hasArg() && value.equalsIgnoreCase("false")) {
            return;
        }
        require(
                option.hasArg() || value.isEmpty() || value.equalsIgnoreCase("true"),
                name + " takes true, false or nothing");
        options.add(option.hasArg() ? name + "=" + value : name);
        if (NetworkOptions.isForReading(option)) {
            optionForReading = name;
        }
    }

    private String operandOf(String network) {
        if (Files.isRegularFile(host.file(network)) || network.equals(NetworkOptions.EXAMPLE)) {
            keepsAll.add(options.contains(KEEP_ALL));
            return network;
        }
        ResidentNetwork resident = host.hold(network).orElseThrow(() -> Routes.noNetwork(network));
        require(
                optionForReading == null,
                optionForReading + " says how to read a network, so give it when the network is loaded");
        keepsAll.add(resident.keepAll());
        return resident.operand();
    }
}
