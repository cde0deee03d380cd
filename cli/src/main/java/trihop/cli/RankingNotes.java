package trihop.cli;

import java.util.function.Consumer;
import trihop.engine.select.Ranking;
import trihop.io.table.Counts;

/** Tells the user where a ranking fell short or cut through a tie, and passes the ranking on. */
final class RankingNotes {
    private RankingNotes() {}

    static Ranking ofOneList(Ranking ranking, int asked, Consumer<String> notes) {
        if (ranking.shortLists() > 0) {
            notes.accept("found only " + Counts.of(ranking.pairs().size(), "pair")
                    + " with any evidence, fewer than the " + asked + " asked for");
        }
        for (Ranking.Tie tie : ranking.cutTies()) {
            notes.accept("the list ends inside a tie of " + Counts.of(tie.size(), "pair") + " at score " + tie.score()
                    + "; it has the first " + tie.kept() + " by name");
        }
        return ranking;
    }

    static Ranking ofListPerProtein(Ranking ranking, Consumer<String> notes) {
        ranking.cutTies().stream()
                .mapToLong(Ranking.Tie::size)
                .max()
                .ifPresent(largest -> notes.accept("for "
                        + Counts.of(ranking.cutTies().size(), "protein") + " the list ends inside a tie, of up to "
                        + Counts.of(largest, "pair") + "; it has the first by name"));
        return ranking;
    }
}
