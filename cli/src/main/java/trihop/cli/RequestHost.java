package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import trihop.cli.http.Answer;
import trihop.cli.http.Form;
import trihop.cli.http.JobQueue;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;
import trihop.io.LabelledNetwork;
import trihop.io.write.Format;
import trihop.io.write.TableOutput;

/** Runs a job for a request: on its uploads and the resident networks, with everything that it writes in the answer. */
final class RequestHost extends Host {
    private final Form form;
    private final Answer answer;
    private final Workers workers;
    private final JobQueue.Place place;
    private final Residents residents;
    private final Map<String, Residents.Entry<ResidentNetwork>> byOperand = new HashMap<>();

    RequestHost(Form form, Answer answer, Workers workers, JobQueue.Place place, Residents residents) {
        this.place = place;
        this.form = form;
        this.answer = answer;
        this.workers = workers.withProgress(place);
        this.residents = residents;
    }

    /** Holds a resident network until the job ends. */
    Optional<ResidentNetwork> hold(String id) {
        return residents.network(id).map(entry -> {
            atEnd(entry::release);
            byOperand.put(entry.value().operand(), entry);
            return entry.value();
        });
    }

    @Override
    Path file(String name) {
        return form.file(name);
    }

    @Override
    TableOutput open(Path path, Format format) {
        if (!path.toString().equals("-")) {
            return new TableOutput(path, format, answer.file(path.toString()));
        }
        answer.setType(
                switch (format) {
                    case TSV -> "text/tab-separated-values;charset=utf-8";
                    case CSV -> "text/csv;charset=utf-8";
                    case ARROW -> "application/vnd.apache.arrow.stream";
                    case JSON -> "application/json";
                });
        return new TableOutput(path, format, answer.standardOutput());
    }

    @Override
    PrintStream standardOutput() {
        return new PrintStream(Channels.newOutputStream(answer.standardOutput()), false, UTF_8);
    }

    /** A client that asks for the table has no use for the report. */
    @Override
    PrintStream besideOutput() {
        return new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    }

    @Override
    Workers workers(Arguments arguments) {
        return workers;
    }

    @Override
    LabelledNetwork network(Path operand, Supplier<LabelledNetwork> read) {
        Residents.Entry<ResidentNetwork> held = byOperand.get(operand.toString());
        if (held == null) {
            return super.network(operand, read);
        }
        held.value().warnings().forEach(this::warn);
        return held.value().loaded();
    }

    @Override
    Predictor prepare(Network network, List<Method> methods, Workers jobs, Function<Method, String> settings) {
        for (Residents.Entry<ResidentNetwork> held : byOperand.values()) {
            if (held.value().loaded().network().equals(network)) {
                List<Predictor> kept = new ArrayList<>();
                for (Method method : methods) {
                    Residents.Entry<Predictor> entry = residents.method(
                            held, method, settings.apply(method), jobs, place::giveUpTurn, place::awaitTurn);
                    atEnd(entry::release);
                    kept.add(entry.value());
                }
                return Predictor.borrowing(kept, jobs);
            }
        }
        return super.prepare(network, methods, jobs, settings);
    }

    @Override
    public void warn(String warning) {
        answer.warn(warning);
    }

    @Override
    public void accept(String note) {
        answer.note(note);
    }
}
