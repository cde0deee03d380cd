package trihop.engine.network;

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
        boolean[] seen = new boolean[count];
        int[] queue = new int[count];
        int isolated = 0;
        int components = 0;
        int largest = 0;
        for (int start = 0; start < count; start++) {
            if (!seen[start]) {
                int size = visitComponent(network, start, seen, queue);
                isolated += size == 1 ? 1 : 0;
                components++;
                largest = Math.max(largest, size);
            }
        }
        double mean = (2.0 * network.edgeCount() + network.selfLoopCount()) / count;
        double median = (network.degree((count - 1) / 2) + network.degree(count / 2)) / 2.0;
        return new NetworkShape(isolated, components, largest, mean, median, network.degree(0));
    }

    private static int visitComponent(Network network, int start, boolean[] seen, int[] queue) {
        seen[start] = true;
        queue[0] = start;
        int size = 1;
        for (int next = 0; next < size; next++) {
            for (int partner : network.neighbours(queue[next])) {
                if (!seen[partner]) {
                    seen[partner] = true;
                    queue[size++] = partner;
                }
            }
        }
        return size;
    }
}
