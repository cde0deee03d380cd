package trihop.engine.internal.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trihop.engine.RefusedException;
import trihop.engine.method.Model;
import trihop.engine.method.TrainingNetwork;
import trihop.engine.network.Names;
import trihop.engine.network.Network;

/** Reads a model's arrays for use on one network. The model may come from a file, so every shape is checked. */
public final class ModelArrays {
    private final Model model;
    private final Names names;
    private final TrainingNetwork.Difference difference;
    private int proteinsWithoutRows;

    public ModelArrays(Model model, Network network) {
        this.model = model;
        names = network.names();
        difference = model.trainedOn().differenceFrom(network);
    }

    /** What {@link #perProtein} reads. The rows go from the order of the proteins' numbers into that of their names. */
    public static Model.Array ofProteins(float[][] rows, Network network) {
        float[][] byName = new float[rows.length][];
        Arrays.setAll(byName, code -> rows[network.names().protein(code)]);
        return Model.Array.of(byName);
    }

    public TrainingNetwork trainedOn() {
        return model.trainedOn();
    }

    public float[] vector(String name, int length) {
        return array(name, 1, length).row(0);
    }

    public float[][] matrix(String name, int rows, int columns) {
        Model.Array array = array(name, rows, columns);
        float[][] matrix = new float[rows][];
        Arrays.setAll(matrix, array::row);
        return matrix;
    }

    /**
     * A row for each protein, by number. Such rows describe the edges that they were fitted to, so a network with other edges is
     * refused. A protein that the model lacks has no edge, then, and gets zeros: the file of a fold's training edges omits it.
     */
    public float[][] perProtein(String name, int columns) {
        if (!difference.isNone()) {
            throw new RefusedException(onAnotherNetwork() + ": this one lacks " + difference.removed()
                    + " of its edges and has " + difference.added() + " more; " + model.method()
                    + " learns numbers for each protein, so its model serves only its own network");
        }
        Model.Array array = array(name, trainedOn().proteins().size(), columns);
        int[] places = trainedOn().placesOf(names);
        proteinsWithoutRows =
                (int) Arrays.stream(places).filter(place -> place < 0).count();
        float[][] rows = new float[places.length][];
        Arrays.setAll(rows, x -> places[x] < 0 ? new float[columns] : array.row(places[x]));
        return rows;
    }

    /** What users should know about the use of the arrays that were read. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!difference.isNone()) {
            warnings.add(onAnotherNetwork() + "; its scores can rank pairs, but are not calibrated here");
        }
        if (proteinsWithoutRows > 0) {
            warnings.add("the model of " + model.method() + " lacks " + proteinsWithoutRows
                    + " of the proteins that have no edge; their pairs score 0");
        }
        return warnings;
    }

    private String onAnotherNetwork() {
        return "the model of " + model.method() + " was trained on another network";
    }

    private Model.Array array(String name, int rows, int columns) {
        Model.Array array = model.arrays().get(name);
        if (array == null || array.rows() != rows || (rows > 0 && array.columns() != columns)) {
            throw new RefusedException("the model is damaged: " + model.method() + " needs an array '" + name + "' of "
                    + rows + " by " + columns + " numbers");
        }
        return array;
    }
}
