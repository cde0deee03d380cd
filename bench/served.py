"""served.py NETWORK: times the Python package on a warm server, and prints Markdown rows. bench/compare runs it."""

import random
import subprocess
import sys
import tempfile
import threading
import time
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median, quantiles

from measure import BENCH, TRIHOP, duration, header, peer_compute, row

PACKAGE = BENCH.parent / "python"
sys.path.insert(0, str(PACKAGE))

import trihop  # noqa: E402

FIRST_ANSWER = """
import sys, time
start = time.perf_counter()
import trihop
assert trihop.open(sys.argv[1]).predict().num_rows == 500
print(time.perf_counter() - start)
"""


def times[T](job: Callable[[T], object], cases: Iterable[T]) -> list[float]:
    seconds = []
    for case in cases:
        start = time.perf_counter()
        job(case)
        seconds.append(time.perf_counter() - start)
    return seconds


def warm[T](job: Callable[[T], object], warming: list[T], timed: list[T]) -> float:
    """The median, after some seconds of other cases."""
    end = time.monotonic() + 4
    while time.monotonic() < end:
        job(random.choice(warming))
    return median(times(job, timed))


def require_as_printed(table: object, network: Path, command: str, *arguments: str) -> None:
    import pyarrow as pa

    printed = subprocess.run([TRIHOP, command, network, *arguments, "--to=arrow"], capture_output=True, check=True)
    if not pa.ipc.open_stream(printed.stdout).read_all().equals(table):
        sys.exit(f"Python and the command line disagree on {command} {arguments}")


def main(network: Path, scratch: Path) -> None:
    def against_peer(title: str, ours: float, job: str, repeat: int) -> None:
        theirs = peer_compute(job, network, scratch, repeat)
        row(title, duration(ours), duration(theirs), f"{theirs / ours:.1f}x")

    # Some baits have no edge.
    warnings.simplefilter("ignore", trihop.TrihopWarning)
    header("From Python", "trihop", "Peer, warm", "Ratio")
    first = [
        float(subprocess.check_output([sys.executable, "-c", FIRST_ANSWER, network], cwd=PACKAGE)) for _ in range(5)
    ]
    row("The first answer after `import trihop`", duration(median(first)), "", "")

    net = trihop.open(network)
    names = net.search("", top=net.proteins)["protein"].to_pylist()
    random.Random(1).shuffle(names)
    baits, others = names[:200], names[200:]
    for method in ("l3", "learned"):
        table = net.predict(method=method, proteins=baits[:1])
        require_as_printed(table, network, "predict", "--method", method, "--proteins", baits[0])
        seconds = warm(lambda bait: net.predict(method=method, proteins=[bait]), others, baits)
        row(f"One bait's 20 partners by `{method}`", duration(seconds), "", "")

    require_as_printed(net.explain(*baits[:2], no_ranks=True), network, "explain", *baits[:2], "--no-ranks")
    pairs = list(zip(names, names[1:]))
    seconds = warm(lambda pair: net.explain(*pair, no_ranks=True), pairs[200:], pairs[:200])
    row("One pair's paths, and its scores by the quick methods", duration(seconds), "", "")

    require_as_printed(net.predict(), network, "predict")
    against_peer("`l3` top 500", warm(lambda _: net.predict(), [0], [0] * 50), "l3-top", 10)
    require_as_printed(net.predict(all=True), network, "predict", "--all")
    against_peer("Every pair as a pyarrow table", warm(lambda _: net.predict(all=True), [0], [0] * 9), "l3-table", 5)

    evaluation = threading.Thread(target=net.evaluate)
    evaluation.start()
    beside: list[float] = []
    while evaluation.is_alive():
        beside += times(lambda bait: net.predict(proteins=[bait]), [random.choice(baits)])
        time.sleep(0.02)
    row("One bait beside an evaluation: the median", duration(median(beside)), "", "")
    row("The same: the 99th percentile", duration(quantiles(beside, n=100, method="inclusive")[-1]), "", "")
    row("The same: the slowest", duration(max(beside)), "", "")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]).resolve(), Path(folder))
