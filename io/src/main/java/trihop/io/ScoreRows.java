package trihop.io;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import trihop.engine.evaluate.Folds;
import trihop.engine.evaluate.OutsideScores;
import trihop.io.pairs.PairRows;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.Role;

/** Gathers the rows of another tool's scores, and checks that they fit the folds. */
final class ScoreRows {
    final OutsideScores scores;

    private final PairRows rows;
    private final Folds folds;
    private final int[] numbers;
    private final IntSupplier fold;
    private final int scoreColumn;
    private final DoubleSupplier score;
    private long added;
    private long missing;
    private long heldOutEdges;
    private long trainingEdges;

    ScoreRows(PairRows rows, Folds folds, String name) {
        this.rows = rows;
        this.folds = folds;
        scores = new OutsideScores(name);
        numbers = folds.numbers();
        int foldColumn = rows.columns.headed(Role.FOLD).orElse(-1);
        if (foldColumn < 0 && numbers.length > 1) {
            throw rows.table.error(
                    "there is no column 'fold'; scores must come from each fold's training edges, which --save-folds gives");
        }
        fold = foldColumn < 0 ? () -> numbers[0] : FoldFiles.foldNumbers(rows, foldColumn);
        scoreColumn = FoldFiles.column(rows, Role.SCORE, foldColumn);
        if (rows.table.labels.name(scoreColumn).mayBeBestWhenLow()) {
            throw rows.table.error("a low " + Cells.quote(rows.table.labels.of(scoreColumn))
                    + " may be the best; give a column 'score' in which higher means likelier");
        }
        score = rows.numbers(scoreColumn, "score");
    }

    void add(int x, int y) {
        int number = fold.getAsInt();
        if (Arrays.binarySearch(numbers, number) < 0) {
            throw rows.errorInRow("there is no fold " + number + "; the folds run from " + numbers[0] + " to "
                    + numbers[numbers.length - 1]);
        }
        double value = score.getAsDouble();
        if (Double.isNaN(value)) {
            missing++;
            return;
        }
        if (folds.network().hasEdge(x, y)) {
            boolean heldOut = folds.holdsOut(number, x, y);
            heldOutEdges += heldOut ? 1 : 0;
            trainingEdges += heldOut ? 0 : 1;
        }
        scores.add(number, x, y, value);
        added++;
    }

    void check(boolean dealtAnew) {
        for (int number : numbers) {
            if (!scores.hasFold(number)) {
                throw rows.table.error("there are no scores for fold " + number);
            }
        }
        if (dealtAnew && trainingEdges > heldOutEdges / 2) {
            throw rows.table.error("it scores " + Counts.of(trainingEdges, "training edge")
                    + ", so it may be of other folds; name the tool's folds with --fold-file");
        }
    }

    String summary() {
        return Counts.of(added, "score") + " in column " + (scoreColumn + 1) + ", the highest best"
                + (trainingEdges == 0 ? "" : "; ignored " + Counts.of(trainingEdges, "training edge"))
                + (missing == 0 ? "" : "; skipped " + Counts.of(missing, "row") + " without a score");
    }
}
