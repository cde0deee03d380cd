package trihop.engine.assess;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;
import java.util.stream.IntStream;
import org.agrona.collections.LongHashSet;
import org.agrona.collections.Object2IntHashMap;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;

/** A network before and after, both over the proteins of either and numbered as {@link #names()} has them. */
public final class Change implements AutoCloseable {
    /** Unweighted, without self-loops. It gives the numbering. */
    final Network before;

    final PairList after;

    /** The new pairs, best first, if they came ranked. */
    final PairList ranked;

    /** A pair of names, with a score or NaN. */
    public record Pair(String source, String target, double score) {}

    /** @param additions whether the pairs are to be added to the network, and not to replace its edges */
    public Change(Network network, List<Pair> pairs, boolean additions) {
        NetworkBuilder builder = Network.builder();
        Names old = network.names();
        int[] handles = IntStream.range(0, old.count())
                .map(x -> builder.protein(old.of(x)))
                .toArray();
        PairList edges = network.edges();
        for (int edge = 0; edge < edges.size(); edge++) {
            builder.addEdge(handles[edges.source(edge)], handles[edges.target(edge)]);
        }
        pairs.forEach(pair -> List.of(pair.source, pair.target).forEach(builder::protein));
        before = builder.build();

        PairList listed = distinctBestFirst(pairs);
        PairList added = listed.filter(pair -> !before.hasEdge(listed.source(pair), listed.target(pair)));
        ranked = additions && pairs.stream().anyMatch(pair -> !Double.isNaN(pair.score)) ? added : new PairList();
        after = additions ? before.edges() : new PairList();
        after.addAll(additions ? added : listed);
    }

    public Names names() {
        return before.names();
    }

    @Override
    public void close() {
        before.close();
    }

    /** Ties go by name, so that the order of the lines is no matter. */
    private PairList distinctBestFirst(List<Pair> pairs) {
        Object2IntHashMap<String> codes = new Object2IntHashMap<>(-1);
        names().sorted().forEach(name -> codes.put(name, codes.size()));
        long[] ranks = new long[pairs.size()];
        long[] keys = new long[ranks.length];
        for (int i = 0; i < keys.length; i++) {
            Pair pair = pairs.get(i);
            ranks[i] = Rank.of(-pair.score);
            keys[i] = PairList.key(codes.getValue(pair.source), codes.getValue(pair.target));
        }
        LongArrays.radixSort(ranks, keys);
        PairList distinct = new PairList();
        LongHashSet seen = new LongHashSet(keys.length);
        for (long key : keys) {
            int x = names().protein((int) (key >>> Integer.SIZE));
            int y = names().protein((int) key);
            if (x != y && seen.add(key)) {
                distinct.add(x, y);
            }
        }
        return distinct;
    }
}
