package trihop.engine.internal.sweep;

import java.util.List;
import trihop.engine.internal.kernel.Panel;

/** Several fillers side by side, each with a panel of its own. */
final class FillerGroup extends PanelListeners implements Features.Extractor {
    final Panel[] panels;
    private final List<Filler> fillers;

    FillerGroup(List<Filler> fillers) {
        super(fillers);
        this.fillers = fillers;
        panels = Panel.several(fillers.size(), Tile.ROWS);
    }

    @Override
    public Panel[] extract(Tile tile) {
        for (int i = 0; i < panels.length; i++) {
            fillers.get(i).fill(tile, panels[i]);
        }
        return panels;
    }
}
