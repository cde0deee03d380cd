package trihop.engine.internal.sweep;

import java.util.List;

/** Passes every call on to its parts. Whatever is made of other fillers extends this, so that none can miss a call. */
class PanelListeners implements PanelListener {
    private final List<? extends PanelListener> parts;

    PanelListeners(List<? extends PanelListener> parts) {
        this.parts = parts;
    }

    @Override
    public final void beginTask(int firstPanel, int endPanel) {
        for (PanelListener part : parts) {
            part.beginTask(firstPanel, endPanel);
        }
    }

    @Override
    public final void begin(Sources sources) {
        for (PanelListener part : parts) {
            part.begin(sources);
        }
    }
}
