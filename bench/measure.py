"""Ways to time a job: as a process, warm under JMH, or warm inside the peer."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
TRIHOP = BENCH.parent / "trihop"
PEER = (sys.executable, BENCH / "peers.py")
GLOBAL_PEER = (sys.executable, BENCH / "global_peers.py")

type Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float


def process(command: Command) -> Usage:
    """Wall time and peak resident memory."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Usage(seconds, usage.ru_maxrss * 1024 / 1e6)


def jmh(benchmark: str, scratch: Path, **parameters: object) -> float:
    """Seconds for one operation in the best iteration, as the peer reports its best repeat."""
    report = scratch / "jmh.json"
    settings = [word for name, value in parameters.items() for word in ("-p", f"{name}={value}")]
    command: Command = [BENCH / "jmh", benchmark, *settings, "-rf", "json", "-rff", report, "-v", "SILENT"]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode != 0:
        sys.exit(run.stdout + run.stderr)
    (result,) = json.loads(report.read_text())
    return float(min(result["primaryMetric"]["rawData"][0])) / 1000


def peer_compute(job: str, network: Path, scratch: Path, repeat: int) -> float:
    command: Command = [*PEER, job, network, scratch / "peer.out", "--repeat", str(repeat)]
    return float(subprocess.check_output(command, text=True))
