"""Runs trihop on networks of up to 200,000 proteins and 8 million edges, and checks rows of each answer with SciPy."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import BENCH, TRIHOP, duration, header, process, row

JOBS = (("l3", "--top", "500"), ("mps-t", "--top", "500"), ("l3", "--per-protein", "20"))
LARGE, DENSE_PROTEINS, MOST_MEGABYTES = 200_000, 47_000, 2000


def script(name: str, *arguments: object) -> str:
    """In a process of its own, because a child's peak memory counts its parent's at the fork."""
    return subprocess.check_output([sys.executable, BENCH / name, *map(str, arguments)], text=True).strip()


def report_jobs(size: int, network: Path, output: Path) -> None:
    script("shapes.py", "heavy_tailed", network, size)
    load = process([TRIHOP, "info", network, "-q"])
    row(f"{size:,}", "Loading", duration(load.seconds), "", f"{load.megabytes:.0f}", "")
    for method, selection, count in JOBS:
        usage = process([TRIHOP, "predict", network, "-q", "--method", method, selection, count, "-o", output])
        rate = f"{usage.seconds / (40 * size**2) * 1e12:.1f}"
        check = script("spot_check.py", method, selection, count, network, output)
        title = f"`{method} {selection} {count}`"
        row(f"{size:,}", title, duration(usage.seconds), rate, f"{usage.megabytes:.0f}", check)
        if size <= LARGE and usage.megabytes > MOST_MEGABYTES:
            sys.exit(f"{title} took over {MOST_MEGABYTES} MB")


def report_refusal(size: int, network: Path) -> None:
    """The wait is from the note on what was loaded to the exit."""
    with subprocess.Popen([TRIHOP, "reconstruct", network], stderr=subprocess.PIPE, text=True) as child:
        assert child.stderr is not None
        child.stderr.readline()
        loaded = time.perf_counter()
        message = child.stderr.read()
    if child.returncode != 2 or "memory" not in message:
        sys.exit(f"rws was not refused for memory: {message}")
    row(f"{size:,}", "`rws`, after loading", duration(time.perf_counter() - loaded), "", "", "refused")


def report_dense(network: Path, bait: Path, output: Path) -> None:
    script("shapes.py", "motifs", network, DENSE_PROTEINS)
    bait.write_text(f"P000004\nP{DENSE_PROTEINS - 1:06}\n")
    usage = process([TRIHOP, "predict", network, "-q", "--method", "rws", "--proteins", bait, "-o", output])
    check = script("spot_check.py", "rws", "--proteins", 20, network, output)
    row(f"{DENSE_PROTEINS:,}", "`rws`, two baits", duration(usage.seconds), "", f"{usage.megabytes:.0f}", check)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[50_000, 100_000, LARGE], help="numbers of proteins")
    sizes = sorted(parser.parse_args().sizes)
    with tempfile.TemporaryDirectory() as folder:
        network, output, bait = (Path(folder) / name for name in ("network.csv", "out.tsv", "bait.txt"))
        header("Proteins", "Job", "Time", "ps for each protein × edge", "Peak MB", "Check")
        for size in sizes:
            report_jobs(size, network, output)
        if sizes[-1] >= LARGE:
            report_refusal(sizes[-1], network)
            report_dense(network, bait, output)


if __name__ == "__main__":
    main()
