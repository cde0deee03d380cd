package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trihop.engine.RefusedException;
import trihop.engine.cluster.Complexes;
import trihop.io.Labels;
import trihop.io.table.Cells;
import trihop.io.table.Input;

/** Known complexes, one a line, perhaps after a name and a description as in GMT. */
final class ComplexFile {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|\"]+");

    final Complexes complexes;

    /** The members that it names, in the network or not. */
    final Set<String> names = new HashSet<>();

    ComplexFile(Path path, Labels labels) {
        List<List<String>> lines = new ArrayList<>();
        Input.forEachLine(path, (line, number) -> lines.add(List.of(line.split(line.contains("\t") ? "\t" : ",", -1))));

        boolean gmt = lines.stream().allMatch(cells -> cells.size() > 2)
                && (path.toString().matches("(?i).*\\.gmt(\\.gz)?")
                        || lines.stream().allMatch(cells -> isDescription(cells.get(1))));
        List<int[]> known = new ArrayList<>();
        for (List<String> cells : lines) {
            List<String> members = cells.stream()
                    .skip(gmt ? 2 : 0)
                    .flatMap(cell -> members(cell, labels))
                    .toList();
            names.addAll(members);
            known.add(members.stream()
                    .flatMapToInt(name -> IntStream.of(labels.find(name)))
                    .distinct()
                    .toArray());
        }
        complexes = new Complexes(known).among(protein -> true);
        if (!complexes.members().isEmpty() && known.stream().allMatch(members -> members.length < 2)) {
            throw new RefusedException(
                    Input.name(path) + ": no line names two of the network's proteins; give each complex on one line");
        }
    }

    private static boolean isDescription(String cell) {
        return Cells.isMissingNumber(cell.strip()) || cell.strip().contains(" ") || cell.contains("://");
    }

    /** A cell that is no protein's name may list several. */
    private static Stream<String> members(String cell, Labels labels) {
        return (labels.find(cell.strip()).length > 0 ? Stream.of(cell.strip()) : SEPARATORS.splitAsStream(cell))
                .filter(name -> !Cells.isMissing(name))
                .map(Cells::unguard);
    }
}
