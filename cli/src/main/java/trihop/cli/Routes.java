package trihop.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.Strings;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import trihop.cli.http.Answer;
import trihop.cli.http.Exchange;
import trihop.cli.http.Form;
import trihop.cli.http.HttpRefusal;
import trihop.cli.http.JobQueue;
import trihop.engine.sweep.Workers;
import trihop.io.report.ExplorerPage;
import trihop.io.table.Cells;

/** The server's paths, as {@code openapi.yaml} describes them, and the state that its requests share. */
final class Routes implements AutoCloseable {
    private static final String API = "/v1/";

    /** A body is held twice while it is split into files. */
    private static final int COPIES_OF_BODY = 2;

    final JobQueue queue = new JobQueue();

    private final Residents residents = new Residents();
    private final Workers workers;
    private final Runnable afterJob;

    /** @param memoryLimit for everything that is kept, and the large structures of the jobs under way */
    Routes(Workers threads, long memoryLimit, Runnable afterJob) {
        workers = threads.silent().withMemoryLimit(memoryLimit, this::makeRoom);
        this.afterJob = afterJob;
    }

    /** Keeps this network until the server stops. */
    void keepForGood(ResidentNetwork network) {
        residents.add(network, workers);
    }

    void serve(Exchange exchange) {
        try {
            route(exchange);
        } catch (HttpRefusal | CancellationException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            Failure failure = Failure.of(e);
            throw new HttpRefusal(
                    failure.isRefusal() ? HttpStatus.BAD_REQUEST_400 : HttpStatus.INTERNAL_SERVER_ERROR_500,
                    failure.message());
        }
    }

    private void route(Exchange exchange) {
        String path = exchange.path();
        if (path.equals("/")) {
            exchange.method("GET");
            exchange.answer.bytes("text/html;charset=utf-8", ExplorerPage.html());
        } else if (path.equals(API + "openapi.yaml")) {
            exchange.method("GET");
            exchange.answer.bytes("application/yaml", description());
        } else if (path.equals(API + "networks")) {
            if (exchange.method("GET", "POST").equals("GET")) {
                exchange.answer.json(residents.networks().stream()
                        .map(ResidentNetwork::description)
                        .toList());
            } else {
                run(loading(exchange.answer), false, exchange);
            }
        } else if (path.startsWith(API + "networks/")) {
            exchange.method("DELETE");
            drop(path.substring((API + "networks/").length()));
            exchange.answer.nothing();
        } else if (path.startsWith(API + "jobs/")) {
            exchange.method("GET");
            exchange.answer.json(queue.progress(path.substring((API + "jobs/").length())));
        } else {
            String name = Strings.CS.removeStart(path, API);
            Command command = Commands.find(name, Commands.JOBS)
                    .orElseThrow(
                            () -> new HttpRefusal(HttpStatus.NOT_FOUND_404, Commands.unknown(name, Commands.JOBS)));
            exchange.method("GET", "POST");
            run(command, true, exchange);
        }
    }

    private void run(Command command, boolean onResidents, Exchange exchange) {
        RequestLine.requireKnown(command, exchange.query());
        try (JobQueue.Place place = queue.enter(exchange.header("Trihop-Job"));
                Arena _ = reserveForBody(exchange);
                Form form = exchange.read();
                RequestHost host = new RequestHost(form, exchange.answer, workers, place, residents)) {
            Arguments arguments = RequestLine.parse(command, form.parameters(), host, onResidents);
            place.awaitTurn();
            command.action().accept(arguments);
        }
        if (onResidents) {
            afterJob.run();
        }
    }

    /** It does not take the room from the networks that the request names. */
    private @Nullable Arena reserveForBody(Exchange exchange) {
        if (exchange.bodyBytes() == 0) {
            return null;
        }
        List<Residents.Entry<ResidentNetwork>> named = exchange.query().stream()
                .flatMap(parameter -> residents.network(parameter.value()).stream())
                .toList();
        try {
            return workers.reserve(COPIES_OF_BODY * exchange.bodyBytes(), "the request's body", "gzip its files");
        } finally {
            named.forEach(Residents.Entry::release);
        }
    }

    private boolean makeRoom(long bytes) {
        boolean freed = residents.makeRoom(bytes);
        if (freed) {
            // Much of a method goes back to the system only then.
            System.gc();
        }
        return freed;
    }

    private Command loading(Answer answer) {
        return new Command(
                "networks",
                "Load a network, and keep it.",
                List.of(NetworkOptions.OPERAND),
                List.of(NetworkOptions.NAMING, NetworkOptions.OPTIONS, Console.OPTIONS),
                arguments -> {
                    ResidentNetwork network =
                            ResidentNetwork.read(UUID.randomUUID().toString(), arguments, new Console(arguments));
                    answer.json(network.description());
                    residents.add(network, workers).release();
                });
    }

    private void drop(String id) {
        Arguments.require(!id.equals(ResidentNetwork.DEFAULT_ID), "the server's own network stays as long as it runs");
        residents.network(id).orElseThrow(() -> noNetwork(id)).release();
        residents.drop(id);
    }

    static HttpRefusal noNetwork(String id) {
        return new HttpRefusal(
                HttpStatus.NOT_FOUND_404,
                id.equals(ResidentNetwork.DEFAULT_ID)
                        ? "the server was started without a network; load one, and name it as 'network'"
                        : "the server has no network " + Cells.quote(id) + "; it may have made room, so load it again");
    }

    private static byte[] description() {
        try {
            return IOUtils.resourceToByteArray("trihop/cli/openapi.yaml", Routes.class.getClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        residents.dropAll();
    }
}
