"""Times every command, method, selection and format as a process, and lists the worst against a cost model.

The model is the time of `info`, which only loads, plus what the arithmetic and the rows need at the speeds below.
By default every method runs its top 500, the local ones a few more selections, and l3 all in every format.
"""

import argparse
import contextlib
import itertools
import math
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import (
    BENCH,
    SHARED,
    TEN_MILLION,
    TRIHOP,
    duration,
    header,
    jmh,
    process,
    proteins_of,
    row,
    write_random_pairs,
)

# Seconds on two cores.
PER_PAIR, PER_HOP_TERM, PER_FLOP, PER_ROW, PER_SORTED, WARM_UP = 1e-9, 5e-11, 4e-12, 5e-8, 5e-8, 0.5

# For all pairs: passes over them, sparse hops, and multiples of n^3 operations.
LOCAL = {name: (1.0, 1.0, 0.0) for name in ("l3", "a3", "cn", "jc", "aa", "ra", "pa", "cra", "pearson")}
LOCAL |= {"sim": (3, 2, 0), "mps-t": (3, 2, 0)}
COSTS = LOCAL | {
    "katz": (1, 7, 0), "gga": (1, 2, 0), "simrank": (20, 13, 0), "rwr": (5, 1, 0.1), "act": (5, 1, 0.1),
    "ensemble": (40, 25, 0.2), "ease": (10, 2, 1), "rws": (10, 40, 1), "learned": (200, 20, 0), "sbm": (5, 2, 0),
    "nnmf": (5, 2, 0), "mds": (40, 5, 0), "spc": (10, 2, 0), "glee": (10, 2, 0), "rnm": (150, 1, 10),
    "mps-bt": (6, 4, 0), "mean:l3+cn": (100, 2, 0),
}  # fmt: skip
FORMATS = ("tsv", "csv.gz", "arrow")
CONDITIONS = 100


@dataclass(frozen=True)
class Job:
    arguments: tuple[str, ...]
    seconds: float
    seconds_per_row: float = 0
    most_rows: int = 0


@dataclass(frozen=True)
class Subject:
    path: Path
    proteins: int
    edges: int
    load: float

    def pairs(self) -> int:
        return self.proteins * (self.proteins - 1) // 2

    def model(self, job: Job, rows: int) -> float:
        return self.load + job.seconds + rows * job.seconds_per_row

    def sweep(self, method: str) -> float:
        passes, hops, cubes = COSTS[method]
        n = self.proteins
        work = passes * self.pairs() * PER_PAIR + hops * n * 2 * self.edges * PER_HOP_TERM + cubes * n**3 * PER_FLOP
        return work + min(WARM_UP, 4 * work)


def subject(path: Path) -> Subject:
    facts = dict(
        line.split("\t") for line in subprocess.check_output([TRIHOP, "info", path, "-q"], text=True).splitlines()
    )
    load = min(process([TRIHOP, "info", path, "-q"]).seconds for _ in range(3))
    return Subject(path, int(facts["proteins"]), int(facts["edges"]), load)


def write_lists(network: Path) -> list[str]:
    """Writes a bait, sequences, profiles and ten million pairs, and returns two proteins."""
    names = proteins_of(network)
    Path("bait.txt").write_text(names[len(names) // 2])
    draw = random.Random(1)
    families = ["".join(draw.choices("ACDEFGHIKLMNPQRSTVWY", k=300)) for _ in names]
    Path("sequences.fasta").write_text("".join(f">{name}\n{draw.choice(families)}\n" for name in names))
    profiles = (",".join([name, *(f"{draw.random():.3f}" for _ in range(CONDITIONS))]) for name in names)
    Path("profiles.csv").write_text("\n".join(profiles))
    write_random_pairs(Path("pairs.tsv"), names)
    return [names[0], names[len(names) // 2]]


def jobs(network: Subject, every: bool) -> Iterator[Job]:
    pair, path = write_lists(network.path), str(network.path)
    # The most rows written, and how often each is sorted or looked up.
    selections = {
        "--top 500": (500, 1),
        "--proteins bait.txt": (20, 1),
        "--per-protein 100": (100 * network.proteins, 1),
        f"--top {TEN_MILLION}": (min(TEN_MILLION, network.pairs()), 1),
        "--pairs pairs.tsv": (TEN_MILLION, 2),
        "--threshold 1000": (min(TEN_MILLION, network.pairs()), 1),
        "--max-per-protein 3": (500, 1),
        "--all": (network.pairs(), 0),
    }
    for method, (place, selection), extension in itertools.product(COSTS, enumerate(selections), FORMATS):
        rows, sorts = selections[selection]
        usual = extension == "tsv" and (place == 0 or (place < 3 and method in LOCAL))
        sweep = 0 if method in LOCAL and "bait" in selection else network.sweep(method)
        per_row = PER_ROW * {"tsv": 1, "csv.gz": 6, "arrow": 0.3}[extension] + sorts * PER_SORTED
        options = f"--method {method} {selection}" + (" --sequences sequences.fasta" if method == "mps-bt" else "")
        if every or usual or (method == "l3" and (extension == "tsv" or (rows > 500 and "threshold" not in selection))):
            yield Job(("predict", path, *options.split(), "-o", f"out.{extension}"), sweep, per_row, rows)
    local = sum(network.sweep(method) for method in LOCAL)
    yield Job(("predict", path, "--report", "out.html"), network.sweep("l3") + WARM_UP)
    yield Job(("evaluate", path, "--folds", "2"), 4 * local)
    yield Job(("explain", path, *pair), local)
    yield Job(("reconstruct", path, "--method", "l3", "--edges", "same"), network.sweep("l3") + network.edges * PER_ROW)
    table = network.proteins * CONDITIONS * PER_ROW + network.pairs() * (PER_PAIR + 2 * CONDITIONS * PER_FLOP)
    yield Job(("correlate", "profiles.csv"), table + min(WARM_UP, 4 * table))
    yield Job(("generate", "--proteins", str(network.proteins)), 10 * network.proteins * PER_ROW)
    clustering = 3 * network.proteins * min(network.proteins, 700) ** 2 * 4 * PER_HOP_TERM + WARM_UP
    yield Job(("cluster", path), clustering)
    yield Job(("assess", path, path, "--essential", "bait.txt"), 2 * network.load + 20 * network.edges * PER_SORTED)


def time_jobs(network: Subject, every: bool, patience: float, only: str) -> Iterator[tuple[float, tuple[str, ...]]]:
    """Prints a row for each job, and gives those that ran with their ratios to the model."""
    rows_of: dict[tuple[str, ...], int] = {}
    for job in jobs(network, every):
        title = "`" + " ".join(job.arguments).replace(str(network.path), network.path.name) + "`"
        if only not in title:
            continue
        rows = rows_of.get(job.arguments[:-1], job.most_rows)
        if network.model(job, rows) > patience / 2:
            row(title, "skipped", duration(network.model(job, rows)), "", "")
            continue
        try:
            usage = process([TRIHOP, *job.arguments, "-q"], patience)
        except subprocess.CalledProcessError as failure:
            row(title, f"exit code {failure.returncode}", "", "", "")
            continue
        if Path("out.tsv").exists():
            rows = rows_of[job.arguments[:-1]] = int(subprocess.check_output(["wc", "-l", "out.tsv"]).split()[0])
        for output in Path().glob("out.*"):
            output.unlink()
        model, over = network.model(job, rows), "over " if usage.seconds >= patience else ""
        ratio = usage.seconds / model
        cells = (
            title,
            over + duration(usage.seconds),
            duration(model),
            f"{over}{ratio:.1f}x",
            f"{usage.megabytes:.0f}",
        )
        row(*cells)
        yield math.inf if over else ratio, cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    shared = [str(SHARED / name) for name in ("yeast.csv", "huri.csv", "biogrid-human.tsv.gz")]
    shapes = ["dense", "hub", "bipartite", "components", "cliques", "lattice"]
    parser.add_argument("networks", nargs="*", default=shared + shapes, help=f"files, or {', '.join(shapes)}")
    parser.add_argument("--every", action="store_true", help="every method with every selection and format: hours")
    parser.add_argument("--patience", type=float, default=12, help="seconds; jobs modelled at over half are skipped")
    parser.add_argument("--only", default="", metavar="TEXT", help="the jobs with this in their command")
    args = parser.parse_args()
    networks = [name if name in shapes else str(Path(name).resolve()) for name in args.networks]

    lines: list[tuple[float, tuple[str, ...]]] = []
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name in networks:
            path = Path(f"{name}.csv" if name in shapes else name).resolve()
            if name in shapes:
                subprocess.run([sys.executable, BENCH / "shapes.py", name, path], check=True)
            network = subject(path)
            header(path.name, "Time", "Model", "Ratio", "Peak MB")
            lines += time_jobs(network, args.every, args.patience, args.only)
            for method, call in itertools.product(("l3", "mps-t"), ("top500", "perProtein20", "oneBait")):
                if args.only in "Java API":
                    seconds = jmh(
                        f"SelectionBenchmark.{call}", "-wi", "1", "-i", "1", "-r", "300ms", file=path, method=method
                    )
                    row(f"Java API, warm: `{method}` {call}", duration(seconds), "", "", "")
    header("The ten worst", "Time", "Model", "Ratio", "Peak MB")
    for _, worst in sorted(lines, reverse=True)[:10]:
        row(*worst)


if __name__ == "__main__":
    main()
