"""For each job of over two seconds: the share of its time on one thread, and its memory with 64 cores."""

import argparse
import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

from measure import SHARED, TRIHOP, Command, duration, header, process, proteins_of, row, write_random_pairs

JOBS = (
    "reconstruct huri.csv --edges same",
    "predict huri.csv --method learned",
    "predict huri.csv --method mean:l3+mps-t",
    "predict huri.csv --method mds",
    "predict huri.csv --method rnm",
    "predict huri.csv --all -o out.tsv",
    "predict huri.csv --pairs pairs.tsv -o out.arrow",
    "evaluate huri.csv",
    "info huri.csv --predictability",
    "predict biogrid-human.tsv.gz --all -o out.arrow",
    "predict biogrid-human.tsv.gz --method mps-t",
    "predict biogrid-human.tsv.gz --method learned",
    "evaluate biogrid-human.tsv.gz --method l3",
    "reconstruct biogrid-human.tsv.gz --edges same",
)
# Their work is no part of the job's.
JVM_THREADS = ("C1 Compiler", "C2 Compiler", "trihop-warm-up")
SECONDS_PER_SAMPLE = 0.02


def runnable_threads(pid: int) -> int:
    count = 0
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            name, _, rest = (task / "stat").read_text().partition("(")[2].rpartition(") ")
            count += rest.startswith("R") and not name.startswith(JVM_THREADS)
    return count


def serial_share(command: Command) -> tuple[float, float]:
    """The job's time, and the share of samples in which fewer than two of its threads could run."""
    start, samples = time.perf_counter(), []
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            samples.append(runnable_threads(child.pid) < 2)
            time.sleep(SECONDS_PER_SAMPLE)
    if child.returncode != 0:
        raise subprocess.CalledProcessError(child.returncode, command)
    return time.perf_counter() - start, sum(samples) / len(samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="TEXT", help="the jobs with this in their command")
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name in ("huri.csv", "biogrid-human.tsv.gz"):
            Path(name).symlink_to(SHARED / name)
        write_random_pairs(Path("pairs.tsv"), proteins_of(Path("huri.csv")))
        header("Job", "Time", "On one thread", "Peak MB, 64 cores")
        for job in (job for job in JOBS if only in job):
            command: Command = [TRIHOP, *job.split(), "-q"]
            seconds, share = serial_share([*command, "--threads", "2"])
            options = f"{os.environ.get('TRIHOP_JAVA_OPTS', '')} -XX:ActiveProcessorCount=64"
            usage = process(["env", f"TRIHOP_JAVA_OPTS={options}", *command])
            row(f"`{job}`", duration(seconds), f"{share:.0%}", f"{usage.megabytes:.0f}")
            for output in Path().glob("out.*"):
                output.unlink()


if __name__ == "__main__":
    main()
