"""Times trihop beside peers.py on the same cores, checks that they agree, and prints Markdown tables."""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from measure import BENCH, PEER, TRIHOP, Usage, jmh, peer_compute, process

SHARED = BENCH.parent.parent / "shared/data/networks"
SECONDS_PER_JOB = 20


@dataclass(frozen=True)
class ProcessJob:
    peer: str
    title: str
    arguments: tuple[str, ...]
    output: str


@dataclass(frozen=True)
class WarmJob:
    peer: str
    title: str
    benchmark: str


JOBS = (
    WarmJob("l3-top", "`l3` top 500, warm", "SelectionBenchmark.top500"),
    ProcessJob("l3-top", "`l3` top 500, process", ("predict",), "out.tsv"),
    ProcessJob("l3-all", "`l3` every pair to Arrow, process", ("predict", "--all"), "out.arrow"),
)


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*("---" for _ in cells))


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def check_agreement(ours: Path, theirs: Path) -> None:
    """A process of its own, because a child's peak memory counts the parent's at the fork."""
    subprocess.run([sys.executable, BENCH / "agree.py", ours, theirs], check=True)


def compare_processes(job: ProcessJob, network: Path, scratch: Path) -> None:
    ours, theirs = scratch / job.output, scratch / f"peer-{job.output}"
    our_runs: list[Usage] = []
    their_runs: list[Usage] = []
    # In turns, so that a busy moment of the machine falls on both.
    while len(our_runs) < 3 or sum(run.seconds for run in our_runs + their_runs) < SECONDS_PER_JOB:
        our_runs.append(process([TRIHOP, *job.arguments, network, "--quiet", "-o", ours], ours))
        their_runs.append(process([*PEER, job.peer, network, theirs], theirs))
    check_agreement(ours, theirs)
    ours.unlink()
    theirs.unlink()
    our_time, their_time = (median(run.seconds for run in runs) for runs in (our_runs, their_runs))
    memory = (f"{max(run.megabytes for run in runs):.0f}" for runs in (our_runs, their_runs))
    ratio = f"{their_time / our_time:.1f}x"
    row(job.title, network.name, duration(our_time), duration(their_time), ratio, " / ".join(memory))


def compare_warm(job: WarmJob, network: Path, scratch: Path, threads: int) -> None:
    ours = jmh(job.benchmark, scratch, file=network, threads=threads, method="l3")
    once = peer_compute(job.peer, network, scratch, 1)
    theirs = peer_compute(job.peer, network, scratch, max(2, round(5 / once)))
    row(job.title, network.name, duration(ours), duration(theirs), f"{theirs / ours:.1f}x", "")


def report_sweep(network: Path, scratch: Path, threads: int) -> None:
    facts = subprocess.check_output([TRIHOP, "info", network, "--quiet"], text=True)
    pairs = int(dict(line.split("\t") for line in facts.splitlines())["unmapped_pairs"])
    one, many = (jmh("SweepBenchmark.l3", scratch, file=network, threads=count) for count in (1, threads))
    limit = jmh("CacheBenchmark.streamRows", scratch, file=network) / threads
    rates = (f"{pairs / seconds / 1e6:,.0f}" for seconds in (many, limit))
    row(network.name, duration(one), duration(many), f"{one / many:.2f}x", *rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    defaults = [SHARED / "huri.csv", SHARED / "biogrid-human.tsv.gz"]
    parser.add_argument("networks", nargs="*", type=Path, default=defaults, help="default: HuRI and BioGRID")
    parser.add_argument("--threads", type=int, default=2, help="how many cores both sides get")
    choices = sorted({job.peer for job in JOBS} | {"sweep"})
    parser.add_argument("--only", action="append", choices=choices, help="may be repeated")
    args = parser.parse_args()
    networks = [network.resolve() for network in args.networks]
    for network in networks:
        if not network.is_file():
            parser.error(f"no such network: {network}")
    cores = sorted(os.sched_getaffinity(0))[: args.threads]
    os.sched_setaffinity(0, cores)
    wanted = args.only or choices

    subprocess.run([TRIHOP, "--version"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        header("Job", "Network", "trihop", "Peer", "Ratio", "Peak MB, trihop / peer")
        for job in (job for job in JOBS if job.peer in wanted):
            for network in networks:
                if isinstance(job, WarmJob):
                    compare_warm(job, network, scratch, len(cores))
                else:
                    compare_processes(job, network, scratch)
        if "sweep" in wanted:
            header("Full `l3` sweep", "1 thread", f"{len(cores)} threads", "Speed-up", "Million pairs/s", "Cache limit")
            for network in networks:
                report_sweep(network, scratch, len(cores))


if __name__ == "__main__":
    main()
