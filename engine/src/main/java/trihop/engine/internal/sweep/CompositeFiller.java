package trihop.engine.internal.sweep;

import java.util.List;

/** A filler that is made of other parts. */
abstract class CompositeFiller extends PanelListeners implements Filler {
    CompositeFiller(List<? extends PanelListener> parts) {
        super(parts);
    }
}
