"""Ways to time a job: as a process, warm under JMH, or warm inside the peer; and Markdown tables of the times."""

import functools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
SHARED = BENCH.parent.parent / "shared/data/networks"
TRIHOP = BENCH.parent / "trihop"
PEER = (sys.executable, BENCH / "peers.py")
GLOBAL_PEER = (sys.executable, BENCH / "global_peers.py")
TEN_MILLION = 10_000_000

type Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Case:
    benchmark: str
    settings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.benchmark, *self.settings))


def process(command: Command, patience: float = 3600) -> Usage:
    """Wall time and peak resident memory. A command that outlasts the patience is stopped, and counts as that long."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    timer = threading.Timer(patience, child.terminate)
    timer.start()
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    timer.cancel()
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0 and seconds < patience:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Usage(seconds, usage.ru_maxrss * 1024 / 1e6)


def check_out(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "-C", BENCH.parent, "archive", commit])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def proteins_of(network: Path) -> list[str]:
    command: Command = [TRIHOP, "predict", network, "-q", "--method", "pa", "--per-protein", "1"]
    return [line.split("\t")[0] for line in subprocess.check_output(command, text=True).splitlines()[1:]]


def write_random_pairs(path: Path, names: Sequence[str]) -> None:
    draw, batch = random.Random(1), 100_000
    with path.open("w") as pairs:
        for _ in range(TEN_MILLION // batch):
            pairs.writelines(map("{}\t{}\n".format, draw.choices(names, k=batch), draw.choices(names, k=batch)))


class Suite:
    """The JMH benchmarks of a checkout, built once."""

    def __init__(self, checkout: Path = BENCH.parent) -> None:
        self.launcher = checkout / "bench/jmh"
        self.listing = subprocess.check_output([self.launcher, "-lp"], text=True)

    def cases(self) -> list[Case]:
        """Each benchmark with each value of its one parameter that has several."""
        cases = []
        for block in self.listing.split("\ntrihop.bench.")[1:]:
            varied = re.search(r'param "(\w+)" = {(.*,.*)}', block)
            settings = [(f"{varied[1]}={value}",) for value in varied[2].split(", ")] if varied else [()]
            cases += [Case(block.split()[0], setting) for setting in settings]
        return cases

    def fork(self, case: Case, *options: str) -> Any:
        """JMH's result for one fork."""
        settings = [word for setting in case.settings for word in ("-p", setting)]
        with tempfile.NamedTemporaryFile() as report:
            arguments = [f"{case.benchmark}$", *settings, *options, "-rf", "json", "-rff", report.name, "-v", "SILENT"]
            environment = os.environ | {"TRIHOP_BENCH_BUILT": "1"}
            run = subprocess.run([self.launcher, *arguments], capture_output=True, text=True, env=environment)
            if run.returncode != 0:
                sys.exit(f"{case} failed:\n{run.stdout}{run.stderr}")
            (result,) = json.load(report)
        return result


def best(result: Any) -> float:
    """Seconds for one operation in the best iteration, since a busy machine only ever adds time."""
    return float(min(result["primaryMetric"]["rawData"][0])) / 1000


@functools.cache
def suite() -> Suite:
    return Suite()


def jmh(benchmark: str, *options: str, **parameters: object) -> float:
    return best(suite().fork(Case(benchmark, tuple(f"{name}={value}" for name, value in parameters.items())), *options))


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*("---" for _ in cells))


def duration(seconds: float) -> str:
    return (
        f"{seconds:.2f} s"
        if seconds >= 1
        else f"{seconds * 1e3:.3g} ms"
        if seconds >= 1e-3
        else f"{seconds * 1e6:.3g} µs"
    )


def peer_compute(job: str, network: Path, scratch: Path, repeat: int) -> float:
    command: Command = [*PEER, job, network, scratch / "peer.out", "--repeat", str(repeat)]
    return float(subprocess.check_output(command, text=True))
