package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Sequences;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.Input;

/** Reads the sequences of a network's proteins. */
public final class FastaReader {
    /** A gene's name or identifier, as UniProt, Ensembl and NCBI put it into a header. */
    private static final Pattern GENE = Pattern.compile("[\\s\\[](?:GN=|gene:|gene=|gene_symbol:)([^\\s\\]]+)");

    /** Of an isoform or a version. */
    private static final Pattern SUFFIX = Pattern.compile("[-.]\\d+$");

    private final String file;
    private final Labels labels;
    private final Map<String, List<String>> sequences = new HashMap<>();
    private final StringBuilder residues = new StringBuilder();
    private int @Nullable [] owners;

    private FastaReader(String file, Labels labels) {
        this.file = file;
        this.labels = labels;
    }

    /** A record belongs to the protein that its first word names, or else its accession, entry name or gene. */
    public static Sequences read(Path path, Labels labels, Consumer<String> notes) {
        FastaReader reader = new FastaReader(Input.name(path), labels);
        Input.forEachLine(path, reader::readLine);
        reader.endRecord();
        int found = reader.sequences.size();
        if (found == 0) {
            throw new RefusedException(
                    reader.file
                            + ": none of the network's proteins has a sequence in it; a header must give a protein's name as its first word, accession or gene");
        }
        notes.accept(reader.file + ": sequences for " + Counts.of(found, "protein") + "; none for "
                + Counts.of(labels.names().count() - found));
        return new Sequences(reader.sequences);
    }

    private void readLine(String text, long line) {
        if (text.startsWith(">")) {
            endRecord();
            owners = owners(text.substring(1).strip());
        } else if (!text.startsWith(";")) {
            if (owners == null) {
                throw new RefusedException(
                        file + ", line " + line + ": expected a FASTA header, which starts with '>'");
            }
            addResidues(text, line);
        }
    }

    /** Passes over stops, gaps, positions and the placeholders for a missing sequence. */
    private void addResidues(String text, long line) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z')) {
                residues.append(c);
            } else if ("*-._?  \t0123456789".indexOf(c) < 0) {
                throw new RefusedException(
                        file + ", line " + line + ": " + Cells.quote(String.valueOf(c)) + " is not a residue");
            }
        }
    }

    private void endRecord() {
        for (int i = 0; owners != null && !residues.isEmpty() && i < owners.length; i++) {
            sequences
                    .computeIfAbsent(labels.names().of(owners[i]), name -> new ArrayList<>())
                    .add(residues.toString());
        }
        residues.setLength(0);
    }

    private int[] owners(String header) {
        String word = header.split("\\s", 2)[0];
        List<String> parts = List.of(word.split("\\|", -1));
        List<String> aliases = new ArrayList<>(List.of(word));
        // The first of several parts names the database.
        aliases.addAll(
                parts.size() > 2 && parts.getFirst().matches("[a-z]{2,3}") ? parts.subList(1, parts.size()) : parts);
        GENE.matcher(header).results().forEach(gene -> aliases.add(gene.group(1)));
        int identifiers = aliases.size();
        // A gene's own name may end as an isoform does, so a suffix is cut only from an accession.
        for (int i = 0; i < identifiers; i++) {
            if (aliases.get(i).matches("[A-Z][A-Z0-9_]{4,}\\d[-.]\\d+")) {
                aliases.add(SUFFIX.matcher(aliases.get(i)).replaceFirst(""));
            }
        }
        return aliases.stream()
                .map(labels::find)
                .filter(proteins -> proteins.length > 0)
                .findFirst()
                .orElse(new int[0]);
    }
}
