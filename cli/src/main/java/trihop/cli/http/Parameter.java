package trihop.cli.http;

/** From a request's query or its form. The value of an uploaded file is its name in the {@link Form}. */
public record Parameter(String name, String value) {}
