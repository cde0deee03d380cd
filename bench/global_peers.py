"""The yardstick for the global methods, in the manner of peers.py: float32, one triangle, on every core.

Writes the best 500 pairs. Each method takes the quicker of sparse iteration and LAPACK, as measured on HuRI.
"""

import sys
from collections.abc import Callable

import numpy as np
import scipy.sparse as sp
from peers import BLOCK, POOL, Array, Panels, Sparse, candidates, l3_panels, read, top


def degrees(a: Sparse) -> Array:
    return np.diff(a.indptr).astype(np.float32)


def from_dense(score: Array) -> Panels:
    """From a matrix whose lower triangle is filled."""
    return lambda first: score[first:, first : first + BLOCK].copy()


def katz(a: Sparse, beta: float = 0.001) -> Panels:
    step, v = (beta * a).astype(np.float32), np.ones(a.shape[0])
    for _ in range(10):
        v = step @ v / np.linalg.norm(v)
    terms = 1 + int(np.ceil(np.log(1e-7) / np.log(np.linalg.norm(v))))

    def panels(first: int) -> Array:
        rows = step[first : first + BLOCK]
        walks = (rows @ step + rows).T.toarray(order="C")
        own = np.arange(first, first + rows.shape[0]), np.arange(rows.shape[0])
        for _ in range(3, terms):
            walks[own] += 1
            walks = step @ walks
        walks[own] += 1
        return step[first:] @ walks

    return panels


def gga(a: Sparse) -> Panels:
    scale = sp.diags_array(np.maximum(degrees(a), 1) ** -0.5)
    step = (scale @ a @ scale).tocsr()
    return lambda first: step[first:] @ (step @ (step[first : first + BLOCK] @ step).T.toarray(order="C"))


def simrank(a: Sparse, decay: float = 0.8, rounds: int = 5) -> Panels:
    n = a.shape[0]
    walk = (sp.diags_array(np.float32(decay**0.5) / np.maximum(degrees(a), 1)) @ a).tocsr()
    score = (walk @ walk.T).toarray()

    def lower(first: int) -> Array:
        return walk[first:] @ np.ascontiguousarray((walk[first : first + BLOCK] @ score).T)

    def store(first: int) -> None:
        panel = lower(first)
        after[first:, first : first + BLOCK], after[first : first + BLOCK, first:] = panel, panel.T

    after = np.empty((n, n), np.float32)
    for _ in range(rounds - 2):
        np.fill_diagonal(score, 1)
        list(POOL.map(store, range(0, n, BLOCK)))
        score, after = after, score
    np.fill_diagonal(score, 1)
    return lower


def inverse(matrix: Array) -> Array:
    """The lower triangle, in place."""
    from scipy.linalg.lapack import spotrf, spotri

    return spotri(spotrf(matrix.T, overwrite_a=True, clean=False)[0], overwrite_c=True)[0].T


def rwr(a: Sparse, restart: float = 0.15) -> Panels:
    k = degrees(a)
    g = from_dense(inverse((sp.diags_array(np.maximum(k, 1)) - np.float32(1 - restart) * a).toarray()))
    return lambda first: restart * (k[first:, None] + k[first : first + BLOCK]) * g(first)


def act(a: Sparse) -> Panels:
    from scipy.sparse.csgraph import connected_components

    component, diagonal = connected_components(a)[1], degrees(a)
    diagonal[np.unique(component, return_index=True)[1]] += 1000
    g = inverse((sp.diags_array(diagonal) - a).toarray())
    own = g.diagonal().copy()

    def panels(first: int) -> Array:
        block = slice(first, first + BLOCK)
        resistance = own[first:, None] + own[block] - 2 * g[first:, block]
        return (component[first:, None] == component[block]) / (1 + np.abs(resistance))

    return panels


def rnm(a: Sparse) -> Panels:
    from scipy.linalg import eigh

    values, vectors = eigh(a.toarray(), overwrite_a=True, check_finite=False, driver="evd")

    def gram(weights: Array) -> Array:
        scaled = vectors[:, weights > 0] * np.sqrt(weights[weights > 0])
        return scaled @ scaled.T

    shrunk = values**3 / (values**2 + (0.95 * values[-1]) ** 2)
    spectral, damped = gram(shrunk) - gram(-shrunk), gram(np.abs(values))
    noise = 3 * np.cbrt(np.maximum(degrees(a), 1))
    damped[np.diag_indices_from(damped)] += noise
    lower = np.tril(inverse(damped))
    transposed = np.eye(len(noise), dtype=np.float32) - (lower + np.tril(lower, -1).T) * noise
    passed = a @ transposed
    parts = (l3_panels(a), from_dense(spectral), lambda at: transposed[:, at:].T @ passed[:, at : at + BLOCK])
    firsts = range(0, a.shape[0], BLOCK)
    scores = [np.concatenate([candidates(a, part, first).ravel() for first in firsts]) for part in parts]
    count = a.shape[0] * (a.shape[0] - 1) // 2 - a.nnz // 2
    total = (sum(POOL.map(mean_ranks, scores)) / 3 - (len(scores[0]) - count)) / count
    ends = np.cumsum([(a.shape[0] - first) * min(BLOCK, a.shape[0] - first) for first in firsts])
    pieces = np.split(total, ends[:-1])
    return lambda first: pieces[first // BLOCK].reshape(a.shape[0] - first, -1)


def mean_ranks(scores: Array) -> Array:
    """As scipy.stats.rankdata, but without its stable sort."""
    order, ranks = np.argsort(scores), np.empty(len(scores))
    ordered = scores[order]
    bounds = np.flatnonzero(np.r_[True, ordered[1:] != ordered[:-1], True])
    ranks[order] = np.repeat((bounds[:-1] + bounds[1:] + 1) / 2, np.diff(bounds))
    return ranks


METHODS: dict[str, Callable[[Sparse], Panels]] = {each.__name__: each for each in (katz, gga, simrank, rwr, act, rnm)}

if __name__ == "__main__":
    method, network, output = sys.argv[1:]
    names, adjacency = read(network)
    i, j, best = top(adjacency, METHODS[method](adjacency), 500)
    with open(output, "w") as out:
        out.writelines(f"{x}\t{y}\t{score}\n" for x, y, score in zip(names[i], names[j], best))
