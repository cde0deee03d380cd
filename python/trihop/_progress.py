"""A line of progress, in a terminal or a notebook."""

import sys


class ProgressLine:
    def __init__(self) -> None:
        self._width = 0

    @staticmethod
    def is_wanted() -> bool:
        return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)

    def show(self, stage: str, done: int, total: int) -> None:
        text = f"{stage or 'Working'} {done / max(total, 1):.0%}"
        print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
        self._width = max(self._width, len(text))

    def erase(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
