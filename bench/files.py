"""The peers for reading and writing files, and the input that they share with trihop."""

import sys
import time


def make_links(path: str) -> None:
    """A download like STRING's for human: 13 million rows, each link both ways, 87% of them below 400."""
    import numpy as np
    import polars as pl

    random, proteins = np.random.default_rng(1), 19_500
    share = random.lognormal(0, 0.8, proteins)
    i, j = random.choice(proteins, (2, 6_500_000), p=share / share.sum())
    score = np.minimum(999, 150 + random.exponential(125, len(i)).astype(int))
    names = pl.Series([f"9606.ENSP{number:011}" for number in random.choice(500_000, proteins, replace=False)])
    links = {"protein1": names[np.r_[i, j]], "protein2": names[np.r_[j, i]], "combined_score": np.r_[score, score]}
    pl.DataFrame(links).sort("protein1", maintain_order=True).write_csv(path, separator=" ")


def sample_edges(network: str, output: str) -> None:
    import polars as pl

    edges = pl.read_csv(network, separator="\t", has_header=False)
    edges.sample(300_000, seed=1).write_csv(output, separator="\t", include_header=False)


def read_links(path: str) -> None:
    import pyarrow as pa
    import pyarrow.csv

    table = pa.csv.read_csv(path, parse_options=pa.csv.ParseOptions(delimiter=" "))
    pa.chunked_array(table[0].chunks + table[1].chunks).dictionary_encode()


def write_pairs(arrow: str, output: str) -> None:
    """Prints the seconds of the writing alone, from plain strings, which polars writes faster than categories."""
    import polars as pl

    table = pl.read_ipc(arrow).with_columns(pl.col("source", "target").cast(pl.String))
    start = time.perf_counter()
    table.write_csv(output, separator="\t")
    print(time.perf_counter() - start)


if __name__ == "__main__":
    # Each job imports only what it uses, since its whole process is timed.
    globals()[sys.argv[1]](*sys.argv[2:])
