package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.assess.Ontology;
import trihop.io.table.Cells;
import trihop.io.table.Failures;
import trihop.io.table.Input;
import trihop.io.table.InputFile;

/** An ontology in the OBO format. Only is_a and part_of are followed, and neither from one branch into another. */
public final class OboFile {
    final String name;
    final Ontology ontology = new Ontology();

    private static final class Term {
        String id = "";
        String branch = "";
        boolean obsolete;
        final List<Map.Entry<Ontology.Relation, String>> parents = new ArrayList<>();
    }

    /** By identifier and by alternative identifier. */
    private final Map<String, Term> terms = new HashMap<>();

    private @Nullable Term open;

    public OboFile(Path path) {
        name = Input.name(path);
        try (InputFile file = InputFile.open(path)) {
            file.forEachLine((line, number) -> {
                if (line.startsWith("[")) {
                    open = line.equalsIgnoreCase("[Term]") ? new Term() : null;
                } else if (open != null && !line.startsWith("!") && !read(open, line)) {
                    throw Failures.at(name, "line", number, "expected 'tag: value', but found " + Cells.quote(line));
                }
            });
        }
        if (terms.isEmpty()) {
            throw new RefusedException(name + ": it has no [Term]; --go takes an ontology in the OBO format");
        }
        terms.forEach((id, term) -> {
            for (Map.Entry<Ontology.Relation, String> link : term.parents) {
                Term parent = terms.get(link.getValue());
                if (id.equals(term.id) && parent != null && parent.branch.equals(term.branch)) {
                    ontology.link(id, link.getKey(), parent.id);
                }
            }
        });
    }

    /** The main identifier of a term; empty if that is unknown or obsolete. */
    Optional<String> current(String id) {
        return Optional.ofNullable(terms.get(id)).filter(term -> !term.obsolete).map(term -> term.id);
    }

    private boolean read(Term term, String line) {
        int colon = line.indexOf(':');
        StringTokenizer words = new StringTokenizer(line.substring(colon + 1), " \t!{");
        String value = words.hasMoreTokens() ? words.nextToken() : "";
        switch (colon < 0 ? "" : line.substring(0, colon)) {
            case "id" -> {
                term.id = value;
                terms.put(value, term);
            }
            case "alt_id" -> terms.putIfAbsent(value, term);
            case "namespace" -> term.branch = value;
            case "is_obsolete" -> term.obsolete = value.equals("true");
            case "is_a" -> term.parents.add(Map.entry(Ontology.Relation.IS_A, value));
            case "relationship" -> {
                if (value.equals("part_of") && words.hasMoreTokens()) {
                    term.parents.add(Map.entry(Ontology.Relation.PART_OF, words.nextToken()));
                }
            }
            default -> {}
        }
        return colon > 0;
    }
}
