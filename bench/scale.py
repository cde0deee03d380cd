"""Runs trihop on networks of up to 200,000 proteins and 8 million edges, and checks rows of each answer with SciPy."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import BENCH, TRIHOP, duration, header, process, row

JOBS = (("l3", "--top", "500"), ("mps-t", "--top", "500"), ("l3", "--per-protein", "20"))
DENSE_PROTEINS = 47_000


def script(name: str, *arguments: object) -> str:
    """In a process of its own, because a child's peak memory counts its parent's at the fork."""
    return subprocess.check_output([sys.executable, BENCH / name, *map(str, arguments)], text=True).strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[50_000, 100_000, 200_000], help="numbers of proteins")
    with tempfile.TemporaryDirectory() as folder:
        network, output, bait = (Path(folder) / name for name in ("network.csv", "out.tsv", "bait.txt"))
        header("Proteins", "Job", "Time", "ps for each protein × edge", "Peak MB", "Check")
        for size in parser.parse_args().sizes:
            script("shapes.py", "heavy_tailed", network, size)
            load = process([TRIHOP, "info", network, "-q"])
            row(f"{size:,}", "Loading", duration(load.seconds), "", f"{load.megabytes:.0f}", "")
            for method, selection, count in JOBS:
                usage = process([TRIHOP, "predict", network, "-q", "--method", method, selection, count, "-o", output])
                cells = (
                    duration(usage.seconds),
                    f"{usage.seconds / (40 * size**2) * 1e12:.1f}",
                    f"{usage.megabytes:.0f}",
                )
                row(
                    f"{size:,}",
                    f"`{method} {selection} {count}`",
                    *cells,
                    script("spot_check.py", method, selection, network, output),
                )
        if size >= 200_000:
            start = time.perf_counter()
            refusal = subprocess.run([TRIHOP, "reconstruct", network, "-q"], capture_output=True, text=True)
            row(f"{size:,}", "`rws`", duration(time.perf_counter() - start), "", "", f"exit code {refusal.returncode}")

        script("shapes.py", "motifs", network, DENSE_PROTEINS)
        bait.write_text(f"P000004\nP{DENSE_PROTEINS - 1:06}\n")
        usage = process([TRIHOP, "predict", network, "-q", "--method", "rws", "--proteins", bait, "-o", output])
        check = script("spot_check.py", "rws", "--proteins", network, output)
        row(f"{DENSE_PROTEINS:,}", "`rws`, two baits", duration(usage.seconds), "", f"{usage.megabytes:.0f}", check)


if __name__ == "__main__":
    main()
