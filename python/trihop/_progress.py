"""A line of progress, in a terminal or a notebook."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS_BETWEEN_POLLS = 0.4


def is_wanted() -> bool:
    return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)


@contextmanager
def showing(progress: Callable[[], str]) -> Iterator[None]:
    """On a thread of its own, since the caller's is reading a large answer while the job still runs."""
    ended = threading.Event()
    thread = threading.Thread(target=_show_until, args=(ended, progress), daemon=True)
    try:
        thread.start()
        yield
    finally:
        ended.set()
        # The line must be gone before a warning or an error is printed.
        if thread.is_alive():
            thread.join()


def _show_until(ended: threading.Event, progress: Callable[[], str]) -> None:
    width = 0
    while not ended.wait(SECONDS_BETWEEN_POLLS):
        if line := progress():
            width = max(width, len(line))
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
    if width:
        print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
