package trihop.engine.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How the best k pairs of a ranking do, under a random order of ties, for k from 1 to every candidate in steps of about 12%. */
public record Curve(List<Point> points) {
    private static final double STEPS_PER_DECADE = 20;

    public record Point(long k, double precision, double recall) {}

    static Curve of(List<RankCounts.Tie> ties, long candidates) {
        int positives = ties.stream().mapToInt(RankCounts.Tie::positives).sum();
        List<Point> points = new ArrayList<>();
        int passed = 0;
        long found = 0;
        for (long k = 1;
                k <= candidates;
                k = Math.max(k + 1, Math.round(k * StrictMath.pow(10, 1 / STEPS_PER_DECADE)))) {
            while (passed < ties.size()
                    && ties.get(passed).better() + ties.get(passed).size() <= k) {
                found += ties.get(passed++).positives();
            }
            double hits = found + (passed < ties.size() ? ties.get(passed).positivesInBest(k) : 0);
            points.add(new Point(k, hits / k, hits / positives));
        }
        return new Curve(points);
    }

    /** As far as all of them reach. */
    public static Curve mean(List<Curve> curves) {
        int length =
                curves.stream().mapToInt(curve -> curve.points.size()).min().orElse(0);
        return new Curve(IntStream.range(0, length)
                .mapToObj(i -> curves.stream().map(curve -> curve.points.get(i)).toList())
                .map(at -> new Point(
                        at.getFirst().k,
                        at.stream().mapToDouble(Point::precision).sum() / at.size(),
                        at.stream().mapToDouble(Point::recall).sum() / at.size()))
                .toList());
    }
}
