package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import trihop.engine.network.Sequences;
import trihop.io.names.Matches;
import trihop.io.names.Mentions;
import trihop.io.names.Resolver;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.Failures;
import trihop.io.table.InputFile;
import trihop.io.table.Role;
import trihop.io.table.Row;

/** Reads the sequences of a network's proteins, from FASTA or from a table of names and sequences. */
public final class FastaReader {
    /** As BioMart writes it. */
    private static final String NO_SEQUENCE = "Sequence unavailable";

    private record Entry(int firstName, int endName, String residues) {}

    private final InputFile file;
    private final Labels labels;
    private final Resolver resolver;

    /** What the headers call their proteins, the surest name of each first. */
    private final List<String> names = new ArrayList<>();

    private final List<String> species = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final StringBuilder residues = new StringBuilder();
    private int records;
    private int firstName;

    private FastaReader(InputFile file, Labels labels) {
        this.file = file;
        this.labels = labels;
        resolver = labels.resolver();
    }

    /** A record belongs to the protein that its first word names, or else its accession, entry name or gene. */
    public static Sequences read(Path path, Labels labels, Consumer<String> notes) {
        try (InputFile file = InputFile.open(path)) {
            FastaReader reader = new FastaReader(file, labels);
            if (file.isText()
                    && file.firstLines().stream()
                            .anyMatch(line -> line.startsWith(">") && !line.matches(".*[\t,;][A-Z]{30,}"))) {
                file.forEachLine(reader::readLine);
            } else {
                reader.readTable();
            }
            reader.endRecord();
            return reader.sequences(Notes.of(notes));
        }
    }

    private void readLine(String text, long line) {
        if (text.startsWith(">")) {
            beginRecord(new FastaHeader(text.substring(1).strip()));
        } else if (!text.startsWith(";") && !text.equals(NO_SEQUENCE)) {
            if (records == 0) {
                throw Failures.at(file.name, "line", line, "expected a FASTA header, which starts with '>'");
            }
            addResidues(text, line);
        }
    }

    private void readTable() {
        ProteinList list = new ProteinList(file, labels);
        List<Integer> named = list.columns.proteins();
        OptionalInt sequence = list.columns.headedOrHolding(Role.SEQUENCE, cell -> cell.matches("[A-Za-z*]{20,}"));
        if (named.isEmpty() || sequence.isEmpty()) {
            throw list.columns.refusal(
                    "expected FASTA, whose headers start with '>', or a table of the network's names and their sequences",
                    "");
        }
        for (Row row; (row = list.table.next()) != null; ) {
            endRecord();
            records++;
            addName(Cells.unguard(row.cell(named.getFirst())), "");
            String cell = row.cell(sequence.getAsInt());
            addResidues(Cells.isMissing(cell) ? "" : cell, row.line());
        }
    }

    private void beginRecord(FastaHeader header) {
        endRecord();
        records++;
        header.identifiers().forEach(name -> addName(name, ""));
        header.symbols().forEach(name -> addName(name, header.species()));
        header.otherIsoforms().forEach(name -> addName(name, ""));
    }

    /** Only a name that may match is kept, since a file may have millions of others. */
    private void addName(String name, String ofSpecies) {
        if (resolver.find(name).length > 0) {
            names.add(name);
            species.add(ofSpecies);
        }
    }

    /** Passes over stops, gaps, positions and the placeholders for a missing sequence. */
    private void addResidues(String text, long line) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z')) {
                residues.append(c);
            } else if ("*-._? \u00a0\t0123456789".indexOf(c) < 0) {
                throw file.rows().error(line, Cells.quote(String.valueOf(c)) + " is not a residue");
            }
        }
    }

    private void endRecord() {
        if (names.size() > firstName && !residues.isEmpty()) {
            entries.add(new Entry(firstName, names.size(), residues.toString()));
        }
        firstName = names.size();
        residues.setLength(0);
    }

    private Sequences sequences(Notes notes) {
        Matches matches = resolver.match(List.of(new Mentions("", names, species)));
        Map<String, List<String>> sequences = new HashMap<>();
        int used = 0;
        for (Entry entry : entries) {
            int[] owners = IntStream.range(entry.firstName, entry.endName)
                    .mapToObj(matches::of)
                    .filter(found -> found.length > 0)
                    .findFirst()
                    .orElse(new int[0]);
            IntStream.of(owners)
                    .forEach(x -> sequences
                            .computeIfAbsent(labels.names().of(x), name -> new ArrayList<>())
                            .add(entry.residues));
            used += owners.length > 0 ? 1 : 0;
        }
        if (sequences.isEmpty()) {
            throw file.error("none of the network's proteins, such as "
                    + Cells.quote(labels.names().sorted().getFirst())
                    + ", has a sequence in it. A header must give a protein's name as its first word, accession or gene; "
                    + matches.advice());
        }
        if (entries.stream().allMatch(entry -> StringUtils.containsOnly(entry.residues, "ACGTUNacgtun"))) {
            throw file.error("these are sequences of DNA or RNA; give those of the proteins");
        }
        List<String> lacking = labels.names().sorted().stream()
                .filter(name -> !sequences.containsKey(name))
                .toList();
        String summary = file.name + ": sequences for " + Counts.of(sequences.size(), "protein") + "; none for "
                + Counts.of(lacking.size())
                + (lacking.isEmpty() ? "" : " (" + Cells.quoteSome(lacking, 3) + ")")
                + (used == records
                        ? ""
                        : "; passed over " + Counts.of(records - used) + " of its " + Counts.of(records, "record"));
        if (lacking.size() > sequences.size()) {
            notes.warn(summary);
        } else {
            notes.accept(summary);
        }
        matches.doubts().forEach(doubt -> notes.warn(file.name + ": " + doubt));
        return new Sequences(sequences);
    }
}
