package trihop.engine.method;

import java.util.Set;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SetKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.UnrankedPairs;
import trihop.engine.sweep.Screen;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Workers;

/** The maximum of J(x, v) over y's partners v, plus that of J(u, y) over x's partners u. Ties go by k_x k_y. */
class MpsT extends SimilarPartners {
    static final Method METHOD = new Method(
            "mps-t",
            "The likeness of each protein to the most similar partner of the other",
            "Wang et al. 2023",
            "n m",
            Set.of(Method.Trait.CANDIDATES_ONLY, Method.Trait.QUICK),
            (network, parameters, workers) -> new MpsT(network, workers));

    /** Real networks have few similarities above half of this. */
    private static final float FIRST_FLOOR = 0.8f;

    private final Pa degrees;

    MpsT(Network network, Workers workers) {
        super(network, workers);
        degrees = new Pa(network);
    }

    @Override
    final void gather(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out) {
        SetKernels.current().gatherMax(matrix, rows, from, count, panel, out);
    }

    @Override
    public final boolean breaksTies() {
        return true;
    }

    @Override
    public final int tieBreak(int source, int target) {
        return degrees.key(source, target);
    }

    @Override
    public final Screen screen() {
        return new Screen() {
            @Override
            public float firstFloor() {
                return FIRST_FLOOR;
            }

            @Override
            public boolean findLeads(float floor, int limit, PairList leads) {
                return MpsT.this.findLeads(floor, limit, leads);
            }
        };
    }

    /** One half must reach half the floor, so one end is that similar to a partner of the other. */
    boolean findLeads(float floor, int limit, PairList leads) {
        PairList similar = UnrankedPairs.reaching(new Sweep(network, jaccard, workers), floor / 2, limit);
        for (int pair = 0; pair < similar.size() && leads.size() <= limit; pair++) {
            addPartnersThatItLacks(similar.source(pair), similar.target(pair), leads);
            addPartnersThatItLacks(similar.target(pair), similar.source(pair), leads);
        }
        return Math.max(similar.size(), leads.size()) <= limit;
    }

    private void addPartnersThatItLacks(int x, int twin, PairList leads) {
        for (int entry = a.offsets[twin]; entry < a.offsets[twin + 1]; entry++) {
            int y = a.columns[entry];
            if (y != x && a.get(x, y) == 0) {
                leads.add(x, y);
            }
        }
    }
}
