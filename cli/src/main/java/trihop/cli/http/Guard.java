package trihop.cli.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;

/** Admits only the requests of the user who started the server, and not those that a foreign page makes in their browser. */
final class Guard {
    static final String TOKEN = "token";

    /** A foreign name that resolves to this machine is a way around the browser's rules. Any port will do, as through ssh. */
    private static final Pattern LOCAL_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?");

    private static final String BEARER = "Bearer ";

    final String token;

    Guard() {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        token = HexFormat.of().formatHex(random);
    }

    void check(Request request, List<Parameter> query) {
        HttpFields headers = request.getHeaders();
        String host = Objects.requireNonNullElse(headers.get(HttpHeader.HOST), "");
        if (!LOCAL_HOST.matcher(host).matches()) {
            throw new HttpRefusal(HttpStatus.FORBIDDEN_403, "the host must be 127.0.0.1 or localhost");
        }
        String origin = headers.get(HttpHeader.ORIGIN);
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new HttpRefusal(HttpStatus.FORBIDDEN_403, "pages from elsewhere may not use this server");
        }
        if (!MessageDigest.isEqual(
                token.getBytes(UTF_8), offered(headers, query).getBytes(UTF_8))) {
            throw new HttpRefusal(
                    HttpStatus.UNAUTHORIZED_401,
                    "the token is missing or wrong; use the whole address that 'trihop serve' printed");
        }
    }

    private static String offered(HttpFields headers, List<Parameter> query) {
        String authorization = Objects.requireNonNullElse(headers.get(HttpHeader.AUTHORIZATION), "");
        return authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? authorization.substring(BEARER.length())
                : query.stream()
                        .filter(parameter -> parameter.name().equals(TOKEN))
                        .map(Parameter::value)
                        .findFirst()
                        .orElse("");
    }
}
