package trihop.engine.internal.sweep;

/** Hears where its thread is in a sweep, so that it can do once the work that several tiles share. */
public interface PanelListener {
    /** Starts a task of the panels from {@code firstPanel} to {@code endPanel}. */
    default void beginTask(int firstPanel, int endPanel) {}

    /** Starts a panel; the tiles that follow have these sources. */
    default void begin(Sources sources) {}
}
