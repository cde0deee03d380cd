package trihop.cli.http;

/** A request that is refused with its own status. */
public final class HttpRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final int status;

    public HttpRefusal(int status, String message) {
        super(message);
        this.status = status;
    }
}
