"""summarise.py FILE HAS_HEADER: prints the count, sum and maximum of the scores in an output, or its mean AUPRC."""

import sys
from pathlib import Path

import pandas as pd
import pyarrow as pa


def summary(path: Path, header: int | None) -> list[float]:
    if path.suffix == ".arrow":
        chunks = pa.ipc.open_file(pa.memory_map(str(path))).read_all()["score"].chunks
        parts = [chunk.to_numpy() for chunk in chunks if len(chunk)]
    else:
        table = pd.read_csv(path, sep="\t", header=header)
        if "auprc" in table or table.size == 1:
            return [1, table["auprc" if "auprc" in table else 0].mean()]
        parts = [table.iloc[:, 2].to_numpy()]
    return [sum(map(len, parts)), sum(part.sum(dtype=float) for part in parts), max(part.max() for part in parts)]


if __name__ == "__main__":
    print(*summary(Path(sys.argv[1]), 0 if sys.argv[2] == "1" else None))
