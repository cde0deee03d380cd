package trihop.cli.http;

import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** One request that has passed the guard, and its answer. */
public final class Exchange {
    public final Answer answer;

    private final Request request;
    private final List<Parameter> query;
    private final ClientWatch watch;

    Exchange(Request request, List<Parameter> query, Answer answer, ClientWatch watch) {
        this.request = request;
        this.query = query.stream()
                .filter(parameter -> !parameter.name().equals(Guard.TOKEN))
                .toList();
        this.answer = answer;
        this.watch = watch;
    }

    public String path() {
        return request.getHttpURI().getDecodedPath();
    }

    /** The request's method, which it refuses unless it is one of these. */
    public String method(String... allowed) {
        if (!List.of(allowed).contains(request.getMethod())) {
            throw new HttpRefusal(HttpStatus.METHOD_NOT_ALLOWED_405, "this takes " + String.join(" or ", allowed));
        }
        return request.getMethod();
    }

    public List<Parameter> query() {
        return query;
    }

    public @Nullable String header(String name) {
        return request.getHeaders().get(name);
    }

    public long bodyBytes() {
        return Math.max(0, request.getLength());
    }

    /** Reads the body. From then on, this thread is interrupted if the client leaves. */
    public Form read() {
        Form form = Form.read(request, query);
        watch.start();
        return form;
    }
}
