package trihop.engine.network;

import java.util.List;
import trihop.engine.internal.linalg.BreadthFirst;

/**
 * Figures that describe how a network hangs together.
 *
 * @param isolated proteins with no partner but themselves; each is a component
 */
public record NetworkShape(
        int isolated, int components, int largestComponent, double meanDegree, double medianDegree, int maxDegree) {
    public static NetworkShape of(Network network) {
        int count = network.proteinCount();
        if (count == 0) {
            return new NetworkShape(0, 0, 0, 0, 0, 0);
        }
        List<int[]> components = BreadthFirst.components(network.adjacency());
        int isolated = 0;
        int largest = 0;
        for (int[] members : components) {
            isolated += members.length == 1 ? 1 : 0;
            largest = Math.max(largest, members.length);
        }
        double mean = (2.0 * network.edgeCount() + network.selfLoopCount()) / count;
        double median = (network.degree((count - 1) / 2) + network.degree(count / 2)) / 2.0;
        return new NetworkShape(isolated, components.size(), largest, mean, median, network.degree(0));
    }
}
