package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import trihop.engine.cluster.Complexes;
import trihop.io.Labels;
import trihop.io.names.Matches;
import trihop.io.names.Mentions;
import trihop.io.names.Resolver;
import trihop.io.table.Cells;
import trihop.io.table.ColumnChooser;
import trihop.io.table.ColumnName;
import trihop.io.table.Header;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.Role;
import trihop.io.table.Row;
import trihop.io.table.Sample;

/** Known complexes: one a line, as in GMT; a table with a column that lists the members; or one with a row for each member. */
final class ComplexFile {
    /** With the brackets around Complex Portal's alternatives. */
    private static final Pattern SEPARATORS = Pattern.compile("[,;|\"'\\[\\]]+");

    /** The count of copies that Complex Portal puts after a member, and the parentheses around CORUM's alternatives. */
    private static final Pattern DECORATION = Pattern.compile("\\(\\d+\\)$|^\\(|\\)$");

    /** An isoform or a chain is a member as its protein is. */
    private static final Pattern PART_OF_PROTEIN = Pattern.compile("(?<=^[A-Z]\\d[A-Z0-9]{3,7}\\d)-(\\d+|PRO_\\d+)$");

    private static final int GMT_MEMBERS = 2;

    final Complexes complexes;
    final Matches matches;

    private final Resolver resolver;
    private final List<String> names = new ArrayList<>();
    private final List<String> species = new ArrayList<>();

    /** Where each row's members are in {@link #names}. */
    private record Line(Row row, int from, int to) {}

    ComplexFile(Path path, Labels labels) {
        resolver = labels.resolver();
        try (InputFile file = InputFile.open(path)) {
            InputTable table = InputTable.of(
                    file, Header.AUTO, cell -> !members(cell, false).isEmpty() && proteins(cell, false).length > 0);
            if (table.sample.size() > 0 && hasComplexesInColumns(table)) {
                throw table.error(
                        "it has a column for each complex; give each on a line, or give a row for each member with the columns 'complex' and 'protein'");
            }
            boolean headed = !table.labels.isEmpty();
            ColumnChooser chooser = new ColumnChooser(table, cell -> proteins(cell, headed));
            List<Integer> columns = chooser.members();
            if (columns.isEmpty() && headed) {
                throw chooser.refusal(
                        "it covers none of the network's proteins, such as "
                                + Cells.quote(labels.names().of(0)),
                        "If its members are named in another way, give --labels a table that has both kinds of name");
            }
            IntPredicate holdsMembers =
                    headed || (!table.sample.isRagged() && !columns.isEmpty() && !isGmt(file, table.sample))
                            ? columns::contains
                            : isGmt(file, table.sample)
                                    ? column -> column >= GMT_MEMBERS
                                    : column -> columns.isEmpty() || column >= Collections.min(columns);
            OptionalInt speciesColumn = chooser.headed(Role.SPECIES);
            List<Line> lines = new ArrayList<>();
            for (Row row; (row = table.next()) != null; ) {
                int from = names.size();
                IntStream.range(0, row.width())
                        .filter(holdsMembers)
                        .mapToObj(row::cell)
                        .forEach(cell -> names.addAll(members(cell, headed)));
                species.addAll(Collections.nCopies(
                        names.size() - from, speciesColumn.isPresent() ? row.cell(speciesColumn.getAsInt()) : ""));
                lines.add(new Line(row.copy(), from, names.size()));
            }
            matches = resolver.match(List.of(new Mentions("", names, speciesColumn.isPresent() ? species : List.of())));
            boolean rowPerMember =
                    10 * lines.stream().filter(line -> line.to - line.from < 2).count() >= 8L * lines.size()
                            && (headed || lines.stream().allMatch(line -> line.to - line.from < 2));
            int group = rowPerMember && matches.proteinsFound() > 0 && !listsMembers(lines)
                    ? chooser.complexOf(columns)
                    : -1;
            Collection<List<Line>> groups =
                    group < 0 ? lines.stream().map(List::of).toList() : byComplex(lines, group);
            complexes = new Complexes(groups.stream().map(this::proteins).toList()).among(protein -> true);
        }
    }

    /** A row may name several complexes. A sheet with merged cells names each on its first row alone. */
    private static Collection<List<Line>> byComplex(List<Line> lines, int column) {
        List<String> filled = lines.stream()
                .map(line -> line.row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        boolean merged = Set.copyOf(filled).size() == filled.size();
        Map<String, List<Line>> complexes = new LinkedHashMap<>();
        String cell = "";
        for (Line line : lines) {
            cell = merged && line.row.cell(column).isEmpty() ? cell : line.row.cell(column);
            for (String name : cell.split("[;|](?! )", -1)) {
                if (!Cells.isMissing(name)) {
                    complexes.computeIfAbsent(name, first -> new ArrayList<>()).add(line);
                }
            }
        }
        return complexes.values();
    }

    /** Whether each cell of the first row names a complex, so that its members stand below it. */
    private static boolean hasComplexesInColumns(InputTable table) {
        Row first = Objects.requireNonNullElseGet(
                table.heading.header(), () -> table.sample.rows().getFirst());
        long named = first.cells().stream()
                .map(ColumnName::new)
                .filter(name -> name.has(Role.COMPLEX) && !name.has(Role.MEMBERS) && !name.saysJust(Role.COMPLEX))
                .count();
        return named > 2 && 2 * named > first.width();
    }

    private boolean listsMembers(List<Line> lines) {
        return lines.stream().anyMatch(line -> proteins(List.of(line)).length > 2);
    }

    /** A name and a description stand before the members. */
    private static boolean isGmt(InputFile file, Sample sample) {
        return sample.rows().stream().allMatch(row -> row.width() > GMT_MEMBERS)
                && (file.hasExtension(".gmt")
                        || sample.count(1, cell -> Cells.isMissingNumber(cell) || cell.contains("://")) == sample.size()
                        || (sample.isRagged()
                                && sample.count(1, cell -> Cells.isMissingNumber(cell) || cell.contains(" "))
                                        == sample.size()));
    }

    private int[] proteins(List<Line> lines) {
        return lines.stream()
                .flatMapToInt(line -> IntStream.range(line.from, line.to))
                .flatMap(number -> IntStream.of(matches.of(number)))
                .distinct()
                .toArray();
    }

    private int[] proteins(String cell, boolean headed) {
        return members(cell, headed).stream()
                .flatMapToInt(name -> IntStream.of(resolver.find(name)))
                .toArray();
    }

    /** A cell that is no protein's name may list several. Without a header to say that it does, a sentence lists none. */
    private List<String> members(String cell, boolean headed) {
        if (isKnown(cell)) {
            return List.of(Cells.unguard(cell));
        }
        List<String> members = new ArrayList<>();
        for (String part : SEPARATORS.split(cell.substring(cell.lastIndexOf(": ") + 1), -1)) {
            List<String> words = isKnown(part.strip()) ? List.of(part.strip()) : List.of(StringUtils.split(part));
            boolean isProse = words.size() > 1
                    && words.stream().anyMatch(word -> word.matches("[a-z]{2,}\\.?") && !isKnown(word));
            if (!isProse || (headed && 2 * words.stream().filter(this::isKnown).count() > words.size())) {
                words.stream()
                        .flatMap(this::namesIn)
                        .filter(word -> !Cells.isMissing(word))
                        .forEach(members::add);
            }
        }
        return members;
    }

    /** Some programs join members by slashes or underscores, which a name may have too. */
    private Stream<String> namesIn(String word) {
        if (isKnown(word)) {
            return Stream.of(word);
        }
        String name =
                PART_OF_PROTEIN.matcher(DECORATION.matcher(word).replaceAll("")).replaceFirst("");
        String[] pieces = StringUtils.split(name, "/_");
        boolean joined = !isKnown(name)
                && Stream.of(pieces).filter(this::isKnown).count() > 1
                && (pieces.length > 2 || !Cells.isNumber(pieces[0]));
        return joined ? Stream.of(pieces) : Stream.of(name);
    }

    private boolean isKnown(String name) {
        return resolver.find(Cells.unguard(name)).length > 0;
    }
}
