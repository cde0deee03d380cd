"""served.py NETWORK: times the Python package on a warm server, and prints Markdown rows. bench/compare runs it."""

import random
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import pyarrow as pa
import pyarrow.compute as pc
from measure import BENCH, TRIHOP, Command, duration, header, peer_compute, row

PACKAGE = BENCH.parent / "python"
sys.path.insert(0, str(PACKAGE))

import trihop  # noqa: E402

CASES = 200
WARMING_SECONDS = 4
FIRST_ANSWER = """
import sys, time
start = time.perf_counter()
import trihop
assert trihop.open(sys.argv[1]).predict().num_rows == 500
print(time.perf_counter() - start)
"""


def times[T](job: Callable[[T], pa.Table], cases: Iterable[T], expected: Callable[[T], pa.Table]) -> list[float]:
    """Checks every answer, once its time is taken."""
    seconds = []
    for case in cases:
        start = time.perf_counter()
        answer = job(case)
        seconds.append(time.perf_counter() - start)
        if not is_same(answer, expected(case)):
            sys.exit(f"Python and the command line disagree on {case}")
        del answer
    return seconds


def is_same(answer: pa.Table, expected: pa.Table) -> bool:
    """A part of a larger table has another dictionary of names, so small tables are compared by their values."""
    return bool(answer.to_pydict() == expected.to_pydict() if answer.num_rows < 10_000 else answer.equals(expected))


def warm_up[T](job: Callable[[T], object], cases: Sequence[T]) -> None:
    end = time.monotonic() + WARMING_SECONDS
    while time.monotonic() < end:
        job(random.choice(cases))


class Rows:
    def __init__(self, network: Path, scratch: Path) -> None:
        self.network, self.scratch = network, scratch
        self.net = trihop.open(network)
        names = self.net.search("", top=self.net.proteins)["protein"].to_pylist()
        random.Random(1).shuffle(names)
        self.baits, self.others = names[:CASES], names[CASES:]

    def printed(self, command: str, *arguments: str, lines: Iterable[str] = ()) -> pa.Table:
        """The command line's answer. The lines are its standard input."""
        line: Command = [TRIHOP, command, self.network, *arguments, "--to=arrow"]
        run = subprocess.run(line, input="\n".join(lines).encode(), capture_output=True, check=True)
        return pa.ipc.open_stream(run.stdout).read_all()

    def printed_for_bait(self, method: str) -> Callable[[str], pa.Table]:
        table = self.printed("predict", f"--method={method}", "--proteins=-", lines=self.baits)
        return {bait: table.filter(pc.field("source") == bait) for bait in self.baits}.__getitem__

    def one_bait(self, method: str, target: str) -> None:
        def job(bait: str) -> pa.Table:
            return self.net.predict(method=method, proteins=[bait])

        expected = self.printed_for_bait(method)
        # Training must not use up the warming.
        job(self.others[0])
        warm_up(job, self.others)
        seconds = median(times(job, self.baits, expected))
        row(f"One bait's 20 partners by `{method}`", duration(seconds), "", "", target)

    def one_pair(self) -> None:
        def job(pair: tuple[str, str]) -> pa.Table:
            return self.net.explain(*pair, no_ranks=True)

        pairs = list(zip(self.baits, self.others))
        table = self.printed("explain", "--pairs=-", "--no-ranks", lines=map("\t".join, pairs))
        expected = {
            (x, y): table.filter((pc.field("source") == x) & (pc.field("target") == y)).drop_columns(
                ["source", "target"]
            )
            for x, y in pairs
        }
        warm_up(job, list(zip(self.others, self.others[1:])))
        seconds = median(times(job, pairs, expected.__getitem__))
        row("One pair's paths, and its scores by the quick methods", duration(seconds), "", "", "10 ms")

    def against_peer(self, title: str, peer: str, target: str, *, every_pair: bool, repeat: int) -> None:
        def job(_: str) -> pa.Table:
            return self.net.predict(all=every_pair)

        expected = self.printed("predict", *["--all"] * every_pair)
        warm_up(job, [title])
        ours = median(times(job, [title] * repeat, lambda _: expected))
        theirs = peer_compute(peer, self.network, self.scratch, repeat)
        row(title, duration(ours), duration(theirs), f"{theirs / ours:.1f}x", target)

    def beside_evaluation(self) -> None:
        def baits_meanwhile() -> Iterator[str]:
            while not evaluation.done():
                yield random.choice(self.baits)
                time.sleep(0.02)

        expected = self.printed_for_bait("l3")
        with ThreadPoolExecutor() as pool:
            evaluation = pool.submit(self.net.evaluate)
            seconds = times(lambda bait: self.net.predict(proteins=[bait]), baits_meanwhile(), expected)
        # One that failed would leave the server idle.
        evaluation.result()
        row("One bait beside an evaluation: the median", duration(median(seconds)), "", "", "")
        row("The same: the slowest", duration(max(seconds)), "", "", "100 ms")


def main(network: Path, scratch: Path) -> None:
    # Some baits have no edge.
    warnings.simplefilter("ignore", trihop.TrihopWarning)
    header("From Python", "trihop", "Peer, warm", "Ratio", "Target on HuRI")
    first = [
        float(subprocess.check_output([sys.executable, "-c", FIRST_ANSWER, network], cwd=PACKAGE)) for _ in range(5)
    ]
    row("The first answer after `import trihop`", duration(median(first)), "", "", "1.5 s")

    rows = Rows(network, scratch)
    rows.one_bait("l3", "3 ms")
    rows.one_bait("learned", "20 ms")
    rows.one_pair()
    rows.against_peer("`l3` top 500", "l3-top", "8x", every_pair=False, repeat=30)
    rows.against_peer("Every pair as a pyarrow table", "l3-table", "1x", every_pair=True, repeat=7)
    rows.beside_evaluation()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]).resolve(), Path(folder))
