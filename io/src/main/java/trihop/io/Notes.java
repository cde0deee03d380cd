package trihop.io;

import java.util.function.Consumer;

/**
 * Receives what a reader has to say. A note tells what was done; a warning, that the result may not be what the user meant.
 * Readers take any consumer of text, and a plain one gets each warning after the word {@code warning:}.
 */
@FunctionalInterface
public interface Notes extends Consumer<String> {
    /** Drops the notes, and gives the warnings to the platform's logger {@code trihop}. */
    Notes LOGGED_WARNINGS =
            of(note -> {}, warning -> System.getLogger("trihop").log(System.Logger.Level.WARNING, warning));

    default void warn(String warning) {
        accept("warning: " + warning);
    }

    static Notes of(Consumer<String> both) {
        return both instanceof Notes notes ? notes : both::accept;
    }

    static Notes of(Consumer<String> notes, Consumer<String> warnings) {
        return new Notes() {
            @Override
            public void accept(String note) {
                notes.accept(note);
            }

            @Override
            public void warn(String warning) {
                warnings.accept(warning);
            }
        };
    }
}
