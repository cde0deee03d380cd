package trihop.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The run from which the launcher records the JVM's AOT cache: the classes of the common jobs. */
final class Training {
    private Training() {}

    static void run(String scratch) throws IOException {
        // The cache cannot hold classes that need a module loaded on demand.
        System.setProperty("trihop.vectors", "off");
        String large = Path.of(scratch, "large.csv").toString();
        String small = Path.of(scratch, "small.tsv.gz").toString();
        String baits = Files.writeString(Path.of(scratch, "baits.txt"), "P0001\nP0002\n")
                .toString();
        String out = Path.of(scratch, "out.tsv").toString();
        trihop("generate", "--proteins", "6000", "-o", large);
        trihop("generate", "--proteins", "2000", "-o", small);
        trihop("predict", large, "-o", out);
        trihop("predict", large, "--per-protein", "5", "--method", "a3", "--also", "l3", "-o", out);
        trihop("predict", small, "--pairs", small, "-o", out);
        trihop("predict", small, "--proteins", baits, "--top", "5");
        trihop("predict", small, "--all", "-o", out);
        String scored = Path.of(scratch, "scored.tsv").toString();
        trihop("predict", small, "--top", "5000", "-o", scored);
        trihop("info", scored);
        List<String> rows = Files.readAllLines(Path.of(scored));
        trihop(
                "info",
                Files.write(Path.of(scratch, "headless.tsv"), rows.subList(1, rows.size()))
                        .toString());
        String symbols = Files.write(
                        Path.of(scratch, "symbols.tsv"),
                        IntStream.range(1000, 6000)
                                .mapToObj(x -> "P" + x + "\tSym" + x)
                                .toList())
                .toString();
        trihop("predict", large, "--labels", symbols, "--exclude", scored, "--merge", small, "-o", out);
        trihop("predict", large, "--labels", symbols, "--proteins", "SYM1001,Sym1002", "-o", out);
        trihop(
                "predict",
                "example",
                "--all",
                "-o",
                Path.of(scratch, "out.arrow").toString());
        String tiny = Path.of(scratch, "tiny.tsv").toString();
        trihop("generate", "--proteins", "700", "-o", tiny);
        trihop("reconstruct", tiny, "--edges", "same", "-o", out);
        trihop("predict", large, "--method", "mps-t", "--also", "degree", "--max-per-protein", "9", "-o", out);
        trihop("evaluate", small, "--folds", "2", "-o", out);
        trihop("evaluate", large, "--method", "l3", "--folds", "2");
        trihop("explain", small, "P0001", "P0002");
        for (String method : List.of("ease", "rwr", "act", "katz", "gga", "simrank", "sbm", "nnmf", "sim")) {
            trihop("predict", tiny, "--method", method, "-o", out);
        }
        String use = System.getProperty("trihop.training.for", "text");
        if (!use.equals("text")) {
            String arrow = Path.of(scratch, "large.arrow").toString();
            trihop("generate", "--proteins", "6000", "-o", arrow);
            trihop("predict", arrow, "--pairs", arrow, "-o", out);
        }
        if (use.equals("server")) {
            ServerTraining.run(Path.of(large), Path.of(symbols));
        }
        String links = "protein1 protein2 combined_score\n" + "1.A 1.B 150\n1.B 1.C 900\n".repeat(200_000);
        trihop("info", Files.writeString(Path.of(scratch, "links.txt"), links).toString());
        trihop("info", small);
        trihop("cluster", tiny, "-o", out);
        trihop("assess", small, small, "--known", small, "--complexes", small);
    }

    private static void trihop(String... command) {
        if (Main.run(command) != 0) {
            throw new IllegalStateException("failed: " + String.join(" ", command));
        }
    }
}
