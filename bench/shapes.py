"""shapes.py SHAPE FILE [SIZE]: writes a seeded network of a shape that no interactome has."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import polars as pl

RANDOM = np.random.default_rng(1)


def dense(size: int = 3000) -> Any:
    """Mean degree 500."""
    return np.nonzero(np.triu(RANDOM.random((size, size)) < 500 / size, 1))


def hub(size: int = 10_000) -> Any:
    """One protein binds all, and the others have about two partners besides."""
    return np.c_[[np.zeros(size - 1, int), np.arange(1, size)], RANDOM.integers(1, size, (2, size))]


def bipartite(size: int = 8000) -> Any:
    """300 baits against the rest."""
    return RANDOM.integers(0, 300, 6 * size), RANDOM.integers(300, size, 6 * size)


def components(size: int = 12_000) -> Any:
    """Of four to six proteins."""
    first = np.repeat(np.arange(0, size, 6), 7)
    return first + RANDOM.integers(0, 6, (2, len(first)))


def cliques(size: int = 6000) -> Any:
    """Overlapping complexes of up to 150 proteins, each with all its edges."""
    complexes = [
        RANDOM.choice(size, min(150, 3 + int(8 * RANDOM.pareto(1.5))), replace=False) for _ in range(size // 8)
    ]
    return np.hstack([members[np.array(np.triu_indices(len(members), 1))] for members in complexes])


def lattice(size: int = 5000) -> Any:
    """A ring in which each protein binds the next three: one degree, no hubs, and long paths."""
    first = np.repeat(np.arange(size), 3)
    return first, (first + np.tile([1, 2, 3], size)) % size


def heavy_tailed(size: int) -> Any:
    """Mean degree 80, with hubs of a few thousand."""
    share = RANDOM.lognormal(0, 1, size)
    return RANDOM.choice(size, (2, 40 * size + size // 10), p=share / share.sum())


def motifs(size: int) -> Any:
    """Copies of one small graph: a triangle with a tail of two."""
    first = np.repeat(np.arange(0, size, 5), 5)
    return first + np.tile([[0, 0, 1, 2, 3], [1, 2, 2, 3, 4]], size // 5)


SHAPES: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (dense, hub, bipartite, components, cliques, lattice, heavy_tailed, motifs)
}

if __name__ == "__main__":
    shape, path, *size = sys.argv[1:]
    source, target = SHAPES[shape](*map(int, size))
    edges = pl.DataFrame({"source": source, "target": target})
    edges.select(("P" + pl.all().cast(pl.String).str.zfill(6)).name.keep()).write_csv(path)
