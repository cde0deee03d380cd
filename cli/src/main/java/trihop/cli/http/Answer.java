package trihop.cli.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Response;
import org.jspecify.annotations.Nullable;

/** What a request gets: standard output as the body, with any named files, and the notes and warnings in headers. */
public final class Answer {
    /** For each of the two headers. Some clients refuse a line of 64 KB. */
    private static final int MAX_MESSAGE_CHARS = 30_000;

    private final Response response;
    private final Body body;
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private String type = "text/plain;charset=utf-8";
    private @Nullable Bundle bundle;
    private @Nullable WritableByteChannel inBundle;

    Answer(Response response) {
        this.response = response;
        body = new Body(response, this::setHeaders);
    }

    public void note(String note) {
        notes.add(note);
    }

    public void warn(String warning) {
        if (body.hasBegun()) {
            throw new IllegalStateException("a warning came too late for the headers, and must not be lost");
        }
        warnings.add(warning);
    }

    public void setType(String mediaType) {
        type = mediaType;
    }

    /** Ask for every {@link #file} before the first write to it. */
    public WritableByteChannel standardOutput() {
        return new WritableByteChannel() {
            @Override
            public int write(ByteBuffer bytes) throws IOException {
                return (inBundle == null ? body : inBundle).write(bytes);
            }

            @Override
            public boolean isOpen() {
                return true;
            }

            @Override
            public void close() {}
        };
    }

    /** Makes the answer a zip archive, which has this file too. */
    public WritableByteChannel file(String name) {
        try {
            if (bundle == null) {
                bundle = new Bundle(body);
                inBundle = bundle.standardOutput();
            }
            return bundle.file(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void bytes(String mediaType, byte[] content) {
        type = mediaType;
        body.write(ByteBuffer.wrap(content));
    }

    /** The value consists of lists, maps, text and numbers. */
    public void json(Object value) {
        bytes(Json.TYPE, (Json.of(value) + "\n").getBytes(UTF_8));
    }

    public void nothing() {
        response.setStatus(HttpStatus.NO_CONTENT_204);
    }

    void finish() throws IOException {
        if (bundle != null) {
            bundle.finish();
        }
        body.finish();
    }

    /** Replaces the answer by an error. Returns false if it is too late for that. */
    boolean fail(int status, String message) {
        if (body.hasBegun()) {
            return false;
        }
        body.discard();
        bundle = null;
        response.setStatus(status);
        json(Map.of("error", message));
        body.finish();
        return true;
    }

    private void setHeaders() {
        HttpFields.Mutable headers = response.getHeaders();
        headers.put(HttpHeader.CONTENT_TYPE, bundle == null ? type : Bundle.TYPE);
        headers.put(HttpHeader.CACHE_CONTROL, "no-store");
        // Users' text is never taken for a page, and the token in an address is never passed on.
        headers.put("X-Content-Type-Options", "nosniff");
        headers.put("X-Frame-Options", "DENY");
        headers.put("Referrer-Policy", "same-origin");
        if (!notes.isEmpty()) {
            headers.put("Trihop-Notes", fitted(notes));
        }
        if (!warnings.isEmpty()) {
            headers.put("Trihop-Warnings", fitted(warnings));
        }
    }

    /** Shortens every message alike until they fit, so that none is lost. */
    private static String fitted(List<String> messages) {
        String json = Json.of(messages);
        for (int length = MAX_MESSAGE_CHARS; json.length() > MAX_MESSAGE_CHARS && length > 8; length /= 2) {
            int most = length;
            json = Json.of(messages.stream()
                    .map(message -> StringUtils.abbreviate(message, most))
                    .toList());
        }
        return json;
    }
}
