"""Runs the JMH suite on a base commit and on the working tree, and fails if the tree is over 10% slower at anything.

The two sides take turns, fork by fork, so that a busy spell of the machine falls on both, and each pair
gives a ratio. Every benchmark gets a few pairs; one that looks slower gets more, until it is cleared or stands
clear of the noise.
"""

import argparse
import json
import re
import sys
import tempfile
import time
from dataclasses import dataclass, field
from math import exp, log, sqrt
from pathlib import Path
from statistics import median
from typing import Any

from measure import BENCH, Case, Suite, best, check_out, duration, header, row
from scipy import stats

TOLERATED = 1.10
SUSPECT = 1.05
CONFIDENCE = 0.99
# A fork now and then meets a busy machine or a poor compilation, so this share of the ratios is ignored at each end.
TRIMMED = 0.2


@dataclass(frozen=True)
class Profile:
    cases: str
    least_pairs: int
    most_pairs: int
    minutes: float
    kernel_options: str
    job_options: str


PROFILES = {
    "quick": Profile(
        r"Kernel|(everyPair|top500|perProtein20|oneBait) method=l3$|everyPair method=mps-t|\.dense",
        least_pairs=3,
        most_pairs=30,
        minutes=8.5,
        kernel_options="-wi 0 -i 32 -r 25ms",
        job_options="-wi 0 -i 12 -r 200ms",
    ),
    "full": Profile(r"^(?!Cache|FmaPeak)", 4, 30, 600, "-wi 2 -i 40 -r 50ms", "-wi 3 -i 5"),
}


@dataclass
class Comparison:
    """The best time of each fork, as (base, tree)."""

    pairs: list[tuple[float, float]] = field(default_factory=list)

    def interval(self) -> tuple[float, float, float]:
        """The trimmed geometric mean of tree / base between its confidence limits (Tukey and McLaughlin 1963)."""
        logs = sorted(log(tree / base) for base, tree in self.pairs)
        cut = int(TRIMMED * len(logs))
        kept = logs[cut : len(logs) - cut]
        winsorised = [kept[0]] * cut + kept + [kept[-1]] * cut
        centre = sum(winsorised) / len(logs)
        error = sqrt(sum((each - centre) ** 2 for each in winsorised) / len(kept) / (len(kept) - 1))
        mean, margin = sum(kept) / len(kept), error * stats.t.ppf((1 + CONFIDENCE) / 2, len(kept) - 1)
        return exp(mean - margin), exp(mean), exp(mean + margin)

    def is_slower(self) -> bool:
        """Few pairs can agree by luck, and there are many benchmarks to be unlucky with."""
        low, ratio, _ = self.interval()
        return len(self.pairs) >= 8 and ratio > TOLERATED and low > SUSPECT

    def is_open(self, profile: Profile) -> bool:
        if len(self.pairs) < profile.least_pairs:
            return True
        _, ratio, high = self.interval()
        # One slow fork of the base would hide a slowdown from the mean of a few pairs.
        suspect = max(ratio, median(tree / base for base, tree in self.pairs)) > SUSPECT
        return len(self.pairs) < profile.most_pairs and suspect and high > TOLERATED and not self.is_slower()

    def verdict(self) -> str:
        _, ratio, high = self.interval()
        return "SLOWER" if self.is_slower() else "unclear" if ratio > TOLERATED else "faster" if high < 1 else ""


def measure(
    sides: list[Suite], cases: list[Case], profile: Profile, deadline: float, output: Path
) -> dict[Case, Comparison]:
    comparisons = {case: Comparison() for case in cases}
    results: list[list[Any]] = [[], []]
    while pending := [case for case in cases if comparisons[case].is_open(profile)]:
        if all(len(each.pairs) >= profile.least_pairs for each in comparisons.values()):
            # The worst few at a time, so that a real slowdown gets its pairs before time runs out.
            pending = sorted(pending, key=lambda case: -comparisons[case].interval()[1])[:3]
        print(f"timing {len(pending)} of {len(cases)} benchmarks", file=sys.stderr)
        for case in pending:
            pairs = comparisons[case].pairs
            if len(pairs) > 1 and time.monotonic() > deadline:
                print("out of time; --only repeats any benchmark that is unclear", file=sys.stderr)
                return comparisons
            options = profile.kernel_options if case.benchmark.startswith("Kernel") else profile.job_options
            for side in (0, 1) if len(pairs) % 2 else (1, 0):
                results[side].append(sides[side].fork(case, *options.split()))
                (output / ("base.json", "tree.json")[side]).write_text(json.dumps(results[side], indent=1))
            pairs.append((best(results[0][-1]), best(results[1][-1])))
    return comparisons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("base", nargs="?", default="HEAD", help="the commit to compare with; default: HEAD")
    parser.add_argument("--profile", choices=PROFILES, default="quick", help="default: quick, under ten minutes")
    parser.add_argument("--only", metavar="REGEX", help="these benchmarks, in place of the profile's")
    parser.add_argument("--output", type=Path, default=BENCH.parent / "target/regress", help="where JMH's JSON goes")
    args = parser.parse_args()
    profile = PROFILES[args.profile]
    deadline = time.monotonic() + 60 * profile.minutes
    args.output.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as folder:
        base, tree = Suite(check_out(args.base, Path(folder))), Suite()
        wanted = [case for case in tree.cases() if re.search(args.only or profile.cases, str(case))]
        cases = [case for case in wanted if case in base.cases()]
        if not cases:
            sys.exit(f"{args.base} has none of the chosen benchmarks")
        comparisons = measure([base, tree], cases, profile, deadline, args.output)

    header("Benchmark", "Base", "Tree", "Tree / base", f"{CONFIDENCE:.0%} interval", "Pairs", "Verdict")
    for case, comparison in comparisons.items():
        low, ratio, high = comparison.interval()
        times = (duration(min(side)) for side in zip(*comparison.pairs))
        row(
            str(case),
            *times,
            f"{ratio:.2f}",
            f"{low:.2f} to {high:.2f}",
            str(len(comparison.pairs)),
            comparison.verdict(),
        )
    for case in wanted:
        if case not in comparisons:
            row(str(case), *[""] * 5, "new")
    sys.exit(any(comparison.is_slower() for comparison in comparisons.values()))


if __name__ == "__main__":
    main()
