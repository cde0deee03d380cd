package trihop.engine.internal.method.factors;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.network.PairList;

/** Finds the pairs whose 1 / (1 + distance) is high. Two points are at least as far apart as their first coordinates. */
final class NearPoints implements Prefilter {
    /** Covers the rounding of the scores. */
    private static final double SLACK = 1e-6;

    private final float[][] points;
    private final double samePlace;
    private final int[] byFirstCoordinate;

    /**
     * @param points empty for a protein that scores 0 with every other
     * @param samePlace a smaller distance counts as 0
     */
    NearPoints(float[][] points, double samePlace) {
        this.points = points;
        this.samePlace = samePlace;
        byFirstCoordinate = IntStream.range(0, points.length)
                .filter(x -> points[x].length > 0)
                .toArray();
        IntArrays.unstableSort(byFirstCoordinate, (x, y) -> Float.compare(points[x][0], points[y][0]));
    }

    /** Proteins with the same partners reach it. */
    @Override
    public float firstFloor(int wanted) {
        return 1;
    }

    @Override
    public boolean find(float floor, int limit, PairList found) {
        double reach = (1 + SLACK) / floor - 1 + samePlace;
        for (int i = 0; i < byFirstCoordinate.length && found.size() <= limit; i++) {
            int x = byFirstCoordinate[i];
            for (int j = i + 1;
                    j < byFirstCoordinate.length && points[byFirstCoordinate[j]][0] - points[x][0] <= reach;
                    j++) {
                found.add(x, byFirstCoordinate[j]);
            }
        }
        return found.size() <= limit;
    }
}
