"""Fails unless trihop's output and the peer's hold as many scores, with the same sum and maximum."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa


def summary(path: Path, header: int | None) -> list[float]:
    if path.suffix == ".arrow":
        chunks = pa.ipc.open_file(pa.memory_map(str(path))).read_all()["score"].chunks
        parts = [chunk.to_numpy() for chunk in chunks if len(chunk)]
    else:
        parts = [pd.read_csv(path, sep="\t", header=header).iloc[:, 2].to_numpy()]
    return [sum(map(len, parts)), sum(part.sum(dtype=float) for part in parts), max(part.max() for part in parts)]


if __name__ == "__main__":
    ours, theirs = summary(Path(sys.argv[1]), 0), summary(Path(sys.argv[2]), None)
    if ours[0] != theirs[0] or not np.allclose(ours, theirs, rtol=1e-3):
        sys.exit(f"trihop and the peer disagree: {ours} against {theirs}")
