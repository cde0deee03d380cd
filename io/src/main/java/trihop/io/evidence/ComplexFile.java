package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trihop.engine.RefusedException;
import trihop.engine.cluster.Complexes;
import trihop.io.Labels;
import trihop.io.table.Cells;
import trihop.io.table.Input;

/** Known complexes, one a line, perhaps after a name and a description as in GMT; or a table with a row for each member. */
final class ComplexFile {
    /** With the count of copies that Complex Portal puts after a member. */
    private static final Pattern SEPARATORS = Pattern.compile("(?:[\\s,;|\"]|\\(\\d+\\))+");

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
        for (List<String> cells : gmt ? lines : gathered(lines, labels, path)) {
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

    /** If one column repeats the names of complexes beside single proteins, the members of each; otherwise the lines as they are. */
    private static List<List<String>> gathered(List<List<String>> lines, Labels labels, Path path) {
        long single = lines.stream()
                .filter(cells -> cells.stream()
                                .flatMap(cell -> members(cell, labels))
                                .flatMapToInt(name -> IntStream.of(labels.find(name)))
                                .distinct()
                                .count()
                        < 2)
                .count();
        int width = lines.stream().mapToInt(List::size).min().orElse(0);
        long[] known = IntStream.range(0, width)
                .mapToLong(column -> lines.stream()
                        .filter(cells -> labels.find(cells.get(column).strip()).length > 0)
                        .count())
                .toArray();
        int[] repeating = IntStream.range(0, width)
                .filter(column -> 10 * known[column] < lines.size()
                        && 3
                                        * lines.stream()
                                                .map(cells -> cells.get(column))
                                                .distinct()
                                                .count()
                                <= 2L * lines.size() + 2)
                .toArray();
        if (repeating.length == 0 || 10 * single < 8L * lines.size()) {
            return lines;
        }
        int[] named = IntStream.of(repeating)
                .filter(column -> lines.getFirst().get(column).matches("(?i).*(complex|cluster).*"))
                .toArray();
        if (repeating.length > 1 && named.length == 0) {
            throw new RefusedException(
                    Input.name(path) + ": head the column of complexes 'complex', or give each complex on one line");
        }
        int complex = named.length > 0 ? named[0] : repeating[0];
        int member = Collections.max(
                IntStream.range(0, width).boxed().toList(), Comparator.comparingLong(column -> known[column]));
        return List.copyOf(lines.stream()
                .collect(Collectors.groupingBy(
                        cells -> cells.get(complex).strip(),
                        Collectors.mapping(cells -> cells.get(member), Collectors.toList())))
                .values());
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
