"""Times trihop beside peers.py on the same cores, checks that they agree, and prints Markdown tables."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import isclose, nan
from pathlib import Path
from statistics import median

from measure import (
    BENCH,
    GLOBAL_PEER,
    PEER,
    SHARED,
    TRIHOP,
    Command,
    Usage,
    best,
    check_out,
    duration,
    header,
    jmh,
    peer_compute,
    process,
    proteins_of,
    row,
    suite,
    write_random_pairs,
)

SECONDS_PER_JOB = 15
FILES: Command = [sys.executable, BENCH / "files.py"]
BIOGRID = SHARED / "biogrid-human.tsv.gz"
SWEEP = "SweepBenchmark.everyPair"
# Timed on the first network only, since their peers need dense matrices.
GLOBAL = ("katz", "rwr", "simrank", "gga", "act", "rnm", "glee", "spc", "mds")
SWEPT_METHODS = ("l3", "a3", "cn", "jc", "aa", "ra", "pa", "cra", "sim", "mps-t")
YEAST_EVIDENCE = {
    "go": "gene_ontology.1_2.obo.gz",
    "annotations": "gene_association.sgd.gz",
    "expression": "gasch2000_expression.tsv.gz",
    "essential": "essential_deletion_project.txt",
    "complexes": "mips_complexes.txt",
    "known": "biogrid_yeast_physical.tsv.gz",
}


@dataclass(frozen=True)
class ProcessJob:
    peer: str
    title: str
    arguments: tuple[str, ...]
    output: str
    # Where the two sides draw different folds or samples, they agree only roughly.
    tolerance: float = 1e-3


@dataclass(frozen=True)
class WarmJob:
    peer: str
    title: str
    benchmark: str


JOBS: tuple[WarmJob | ProcessJob, ...] = (
    WarmJob("l3-top", "`l3` top 500, warm", "SelectionBenchmark.top500"),
    ProcessJob("l3-top", "`l3` top 500, process", ("predict",), "out.tsv"),
    ProcessJob("l3-all", "`l3` every pair to Arrow, process", ("predict", "--all"), "out.arrow"),
    ProcessJob("rws-reconstruct", "`rws` reconstruction, process", ("reconstruct", "--edges", "same"), "out.tsv"),
    ProcessJob("mps-top", "`mps-t` top 500, process", ("predict", "--method", "mps-t"), "out.tsv"),
    ProcessJob("l3-evaluate", "`l3` ten folds, process", ("evaluate", "--method", "l3"), "out.tsv", tolerance=0.05),
    *(
        ProcessJob(
            name,
            f"`{name}` top 500, process",
            ("predict", "--method", name),
            "out.tsv",
            0.02 if name == "spc" else 1e-3,
        )
        for name in GLOBAL
    ),
)


def summary(output: Path, has_header: bool) -> list[float]:
    """In a process of its own, because a child's peak memory counts its parent's at the fork."""
    command: Command = [sys.executable, BENCH / "summarise.py", output, str(int(has_header))]
    return [float(word) for word in subprocess.check_output(command, text=True).split()]


def in_turns(commands: Sequence[Command], after: Callable[[int], None] = lambda _: None) -> list[list[Usage]]:
    """So that a busy moment of the machine falls on all. `after` is told whose turn has ended."""
    sides: list[list[Usage]] = [[] for _ in commands]
    while sum(run.seconds for runs in sides for run in runs) < SECONDS_PER_JOB:
        for side, command in enumerate(commands):
            sides[side].append(process(command))
            after(side)
    return sides


def compare_processes(job: ProcessJob, network: Path, scratch: Path, launchers: Sequence[Path]) -> None:
    output = scratch / job.output
    commands: list[Command] = [[launcher, *job.arguments, network, "-q", "-o", output] for launcher in launchers]
    commands.insert(1, [*(GLOBAL_PEER if job.peer in GLOBAL else PEER), job.peer, network, output])
    summaries: list[list[float]] = []

    def after(side: int) -> None:
        if len(summaries) < 2:
            summaries.append(summary(output, has_header=side == 0))
        # Replacing a file costs extra, and an old one's pages would slow the next writer.
        output.unlink()

    sides = in_turns(commands, after)
    ours, theirs = summaries
    if ours[0] != theirs[0] or not all(isclose(a, b, rel_tol=job.tolerance) for a, b in zip(ours, theirs)):
        sys.exit(f"trihop and the peer disagree on {job.peer}: {ours} against {theirs}")
    process_row(job.title, network, sides)


def process_row(title: str, network: Path, sides: Sequence[Sequence[Usage]]) -> None:
    """The first side is ours."""
    ours, *others = (median(run.seconds for run in runs) for runs in sides)
    memory = (f"{max(run.megabytes for run in runs):.0f}" for runs in sides)
    ratios = (cell for other in others for cell in (duration(other), f"{other / ours:.2f}x"))
    row(title, network.name, duration(ours), " / ".join(memory), *ratios)


def process_header(title: str, *others: str) -> None:
    header(title, "Network", "trihop", "Peak MB of each", *(cell for other in others for cell in (other, "Ratio")))


def sampled(network: Path, scratch: Path) -> Path:
    """A network of a size between the two usual ones."""
    sample = scratch / "300000-edges.tsv"
    subprocess.run([*FILES, "sample_edges", network, sample], check=True)
    return sample


def compare_warm(job: WarmJob, network: Path, scratch: Path, threads: int) -> None:
    ours = jmh(job.benchmark, file=network, threads=threads, method="l3")
    once = peer_compute(job.peer, network, scratch, 1)
    theirs = peer_compute(job.peer, network, scratch, max(2, round(5 / once)))
    row(job.title, network.name, duration(ours), "", duration(theirs), f"{theirs / ours:.1f}x")


def fact(network: Path, name: str) -> int:
    facts = subprocess.check_output([TRIHOP, "info", network, "--quiet"], text=True)
    return int(dict(line.split("\t") for line in facts.splitlines())[name])


def report_dense(network: Path, scratch: Path, threads: int) -> None:
    """The walk on this network, and the correlation of a random square table of its size."""
    size = fact(network, "proteins")
    walk = jmh("WalkBenchmark.profiles", file=network, threads=threads)
    ours = jmh("CorrelationBenchmark.dense", proteins=size, threads=threads)
    theirs = peer_compute("dense-pearson", network, scratch, 3)
    peak = threads * 1e6 / jmh("FmaPeakBenchmark.registers")
    header("Dense work, warm", "trihop", "Peer", "Ratio", "GFLOP/s", "FMA peak")
    row(f"Walks on {network.name}", duration(walk), "", "", "", "")
    rates = (f"{flops / 1e9:.0f}" for flops in (size**3 / ours, peak))
    row(f"Correlation, n = {size:,}", duration(ours), duration(theirs), f"{theirs / ours:.2f}x", *rates)


def report_sweep(network: Path, threads: int) -> None:
    pairs = fact(network, "unmapped_pairs")
    one, many = (jmh(SWEEP, file=network, threads=count, method="l3") for count in (1, threads))
    limit = jmh("CacheBenchmark.streamRows", file=network) / threads
    rates = (f"{pairs / seconds / 1e6:,.0f}" for seconds in (many, limit))
    row(network.name, duration(one), duration(many), f"{one / many:.2f}x", *rates)


def report_files(network: Path, scratch: Path, launchers: Sequence[Path], base: Sequence[str]) -> None:
    links, arrow, text = (scratch / name for name in ("links.txt", "all.arrow", "all.tsv"))
    subprocess.run([*FILES, "make_links", links], check=True)
    subprocess.run([TRIHOP, "predict", network, "-q", "--all", "-o", arrow], check=True)

    def read_by_peer() -> Usage:
        return process([*FILES, "read_links", links])

    def write_by_peer() -> Usage:
        """Its memory is not measured."""
        return Usage(float(subprocess.check_output([*FILES, "write_pairs", arrow, text])), nan)

    process_header("Files", "Peer", *base)
    jobs: list[tuple[str, Command, Callable[[], Usage]]] = [
        ("Load 13 million STRING links", ["info", links], read_by_peer),
        ("The same with `--keep-all`", ["info", links, "--keep-all"], read_by_peer),
        ("Every pair to TSV", ["predict", network, "--all", "-o", text], write_by_peer),
    ]
    for title, arguments, theirs in jobs:
        turns: list[Callable[[], Usage]] = [partial(process, [launcher, *arguments, "-q"]) for launcher in launchers]
        turns.insert(1, theirs)
        sides: list[list[Usage]] = [[] for _ in turns]
        for _ in range(5):
            for turn, runs in zip(turns, sides):
                runs.append(turn())
                text.unlink(missing_ok=True)
        process_row(title, Path(arguments[1]), sides)


def compare_clustering(network: Path, scratch: Path, threads: int, launchers: Sequence[Path]) -> None:
    links = scratch / "links.abc"
    rows = network.read_text().replace(",", "\t").splitlines(keepends=True)
    links.write_text("".join(rows[network.suffix == ".csv" :]))
    commands: list[Command] = [[launcher, "cluster", network, "-q"] for launcher in launchers]
    commands.insert(1, ["mcl", links, "--abc", "-I", "1.8", "-te", str(threads), "-V", "all", "-q", "x", "-o", "-"])
    process_row("`cluster`, process, against `mcl`", network, in_turns(commands))


def report_without_peers(
    networks: Sequence[Path], scratch: Path, launchers: Sequence[Path], base: Sequence[str]
) -> None:
    output = scratch / "out.arrow"

    def report(title: str, command: str, network: Path, *arguments: str | Path) -> None:
        commands = [[launcher, command, network, *arguments, "-q"] for launcher in launchers]
        process_row(title, network, in_turns(commands, lambda _: output.unlink(missing_ok=True)))

    process_header("No peer, as a process", *base)
    for network in networks:
        report("`learned` top 500", "predict", network, "--method", "learned")

    first, pairs, edges = networks[0], scratch / "pairs.tsv", scratch / "edges.arrow"
    names = proteins_of(first)
    write_random_pairs(pairs, names)
    process([TRIHOP, "predict", first, "-q", "--method", "cn", "--top", "50000", "-o", edges])
    report("Ten folds by the default methods", "evaluate", first)
    report("`mean:l3+mps-t` top 500", "predict", first, "--method", "mean:l3+mps-t")
    report("`explain`", "explain", first, names[0], names[len(names) // 2])
    report("`--predictability`", "info", first, "--predictability")
    report("Ten million `--pairs` to Arrow", "predict", first, "--pairs", pairs, "-o", output)
    report("`l3` top 500 of an Arrow file of 50,000 edges", "predict", edges)

    krogan, rebuilt = SHARED / "krogan-orf.tsv", scratch / "rebuilt.tsv"
    if krogan.is_file():
        report("`rws` reconstruction", "reconstruct", krogan, "--weight", "3", "-o", rebuilt)
        sources = (f"--{option}={SHARED.parent / 'yeast' / name}" for option, name in YEAST_EVIDENCE.items())
        report("`assess` by every source", "assess", krogan, rebuilt, *sources)


def report_widths() -> None:
    """A vector operation that the JIT has no instruction for runs as Java, and gives itself away by allocating."""
    widths = {"Native": "-XX:+TieredCompilation", "AVX2": "-XX:UseAVX=2", "128 bits": "-XX:MaxVectorSize=16"}
    widths["Launcher's inlining"] = "-XX:FreqInlineSize=35"
    brief = ("-wi", "5", "-w", "200ms", "-i", "4", "-r", "100ms")
    header("Kernel or job, warm", *widths, "Plain loops", "Most bytes allocated")
    for case in suite().cases():
        if case.benchmark == "KernelBenchmark.leaf":
            forks = [suite().fork(case, *brief, "-prof", "gc", "-jvmArgsAppend", flag) for flag in widths.values()]
            garbage = max(min(fork["secondaryMetrics"]["gc.alloc.rate.norm"]["rawData"][0]) for fork in forks)
            plain = suite().fork(case, *brief, "-p", "form=Plain")
            row(case.settings[0].split("=")[1], *(duration(best(fork)) for fork in (*forks, plain)), f"{garbage:.0f}")
    for title, benchmark, settings in (("`l3` sweep", SWEEP, {"method": "l3"}), ("Correlation", "Benchmark.dense", {})):
        flags = (*widths.values(), "-Dtrihop.vectors=off")
        row(
            title,
            *(duration(jmh(benchmark, "-wi", "3", "-i", "2", "-jvmArgsAppend", f, **settings)) for f in flags),
            "",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    defaults = [SHARED / "huri.csv", BIOGRID]
    parser.add_argument("networks", nargs="*", type=Path, default=defaults, help="default: HuRI and BioGRID")
    parser.add_argument("--threads", type=int, default=2, help="how many cores both sides get")
    parser.add_argument("--base", metavar="COMMIT", help="also times this commit's processes, in turns with the others")
    choices = sorted(
        {job.peer for job in JOBS}
        | {"cluster", "widths", "no-peer", "sweep", "methods", "dense-pearson", "files", "python"}
    )
    parser.add_argument("--only", action="append", choices=choices, help="may be repeated")
    args = parser.parse_args()
    networks = [network.resolve() for network in args.networks]
    for network in networks:
        if not network.is_file():
            parser.error(f"no such network: {network}")
    cores = sorted(os.sched_getaffinity(0))[: args.threads]
    os.sched_setaffinity(0, cores)
    wanted = args.only or choices

    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as checkout:
        scratch = Path(folder)
        base = [args.base] if args.base else []
        launchers = [TRIHOP, *(check_out(commit, Path(checkout)) / "trihop" for commit in base)]
        for launcher in launchers:
            subprocess.run([launcher, "--version"], check=True)
        process_header("Job", "Peer", *base)
        for job in (job for job in JOBS if job.peer in wanted):
            for network in networks[:1] if job.peer in GLOBAL else networks:
                if isinstance(job, WarmJob):
                    compare_warm(job, network, scratch, len(cores))
                    continue
                if job.peer == "l3-top" and network == BIOGRID.resolve():
                    compare_processes(job, sampled(network, scratch), scratch, launchers)
                compare_processes(job, network, scratch, launchers)
        if "cluster" in wanted:
            compare_clustering(networks[0], scratch, len(cores), launchers)
        if "python" in wanted:
            subprocess.run([sys.executable, BENCH / "served.py", networks[0]], check=True)
        if "no-peer" in wanted:
            report_without_peers(networks, scratch, launchers, base)
        if "widths" in wanted:
            report_widths()
        if "sweep" in wanted:
            header("Full `l3` sweep", "1 thread", f"{len(cores)} threads", "Speed-up", "Million pairs/s", "Cache limit")
            for network in networks:
                report_sweep(network, len(cores))
        if "methods" in wanted:
            header("Full sweep", *(f"`{method}`" for method in SWEPT_METHODS))
            for network in networks:
                times = (
                    jmh(SWEEP, "-wi", "2", "-i", "3", file=network, threads=len(cores), method=name)
                    for name in SWEPT_METHODS
                )
                row(network.name, *map(duration, times))
        if "files" in wanted:
            report_files(networks[0], scratch, launchers, base)
        if "dense-pearson" in wanted:
            report_dense(networks[0], scratch, len(cores))


if __name__ == "__main__":
    main()
