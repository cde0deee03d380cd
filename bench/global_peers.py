"""The yardstick for the global methods, in the manner of peers.py: float32, one triangle, on every core.

Writes the best 500 pairs. Each method takes the quicker of sparse iteration and LAPACK, as measured on HuRI.
"""

import sys
from collections.abc import Callable

import numpy as np
import scipy.sparse as sp
from peers import BLOCK, POOL, Array, Panels, Sparse, candidates, l3_panels, read, top

DIMENSIONS = 128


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


def largest(matrix: Sparse | Array, count: int) -> tuple[Array, Array]:
    """ARPACK's own work is too small to share, and OpenBLAS's threads would only wait for each other."""
    from scipy.sparse.linalg import eigsh
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1 if sp.issparse(matrix) else None):
        return tuple(eigsh(matrix, count, which="LA", rng=0))


def dot_products(left: Array, right: Array) -> Panels:
    from threadpoolctl import threadpool_limits

    # The panels are on every core already.
    threadpool_limits(1)
    return lambda first: left[first:] @ right[first : first + BLOCK].T


def glee(a: Sparse) -> Panels:
    values, z = largest(sp.diags_array(degrees(a)) - a, DIMENSIONS)
    return dot_products(z * -values, z)


def spc(a: Sparse) -> Panels:
    """Lanczos finds a repeated eigenvalue only once, so the small components, which each have a 1, are taken apart."""
    from scipy.sparse.csgraph import connected_components

    n, component = a.shape[0], connected_components(a)[1]
    scale = sp.diags_array(np.maximum(degrees(a), 1) ** -0.5)
    step, inside = (scale @ a @ scale).tocsr(), component == np.bincount(component).argmax()
    values, vectors = np.linalg.eigh(step[~inside][:, ~inside].toarray())
    own_values, own = largest(step[inside][:, inside], max(1, DIMENSIONS - int((values > 0.9999).sum())))
    z = np.zeros((n, len(values) + len(own_values)), np.float32)
    z[~inside, : len(values)], z[inside, len(values) :] = vectors, own
    z = np.ascontiguousarray(z[:, np.argsort(np.r_[values, own_values])[-DIMENSIONS:]])

    i, j = sp.triu(a).nonzero()
    x, y = np.random.default_rng(0).integers(n, size=(2, len(i)))
    unmapped = (x != y) & (a[x, y] == 0)
    features = z[np.r_[i, x[unmapped]]] * z[np.r_[j, y[unmapped]]]
    labels, weights, intercept = np.arange(len(features)) < len(i), np.zeros(DIMENSIONS, np.float32), 0.0
    # With orthonormal vectors this is a contraction, and quicker than importing scikit-learn.
    for _ in range(5):
        errors = (labels - 1 / (1 + np.exp(-intercept - features @ weights))).astype(np.float32)
        weights, intercept = errors @ features, intercept + 4 * float(errors.mean())
    return dot_products(z * weights, z)


def mds(a: Sparse) -> Panels:
    from scipy.sparse.csgraph import connected_components
    from scipy.spatial.distance import cdist

    component = connected_components(a)[1]
    inside = component == np.bincount(component).argmax()
    graph = a[inside][:, inside].tocsr()
    n = graph.shape[0]
    products = np.empty((n, n), np.float32)

    def search(first: int) -> None:
        """A block of breadth-first searches at once, which is several times quicker than csgraph's one by one."""
        seen = np.eye(n, min(BLOCK, n - first), -first, dtype=bool)
        hops = np.zeros(seen.shape, np.int16)
        while not seen.all():
            hops += ~seen
            seen |= graph @ seen.astype(np.float32) > 0
        products[first : first + BLOCK] = -0.5 * hops.T.astype(np.float32) ** 2

    list(POOL.map(search, range(0, n, BLOCK)))
    means = products.mean(axis=1)
    products -= means[:, None]
    products -= means - means.mean()
    values, vectors = largest(products, 7)
    points = np.full((a.shape[0], 7), np.nan)
    points[inside] = vectors * np.sqrt(values)
    return lambda first: np.nan_to_num(1 / (1 + cdist(points[first:], points[first : first + BLOCK])), copy=False)


def mean_ranks(scores: Array) -> Array:
    """As scipy.stats.rankdata, but without its stable sort."""
    order, ranks = np.argsort(scores), np.empty(len(scores))
    ordered = scores[order]
    bounds = np.flatnonzero(np.r_[True, ordered[1:] != ordered[:-1], True])
    ranks[order] = np.repeat((bounds[:-1] + bounds[1:] + 1) / 2, np.diff(bounds))
    return ranks


METHODS: dict[str, Callable[[Sparse], Panels]] = {
    each.__name__: each for each in (katz, gga, simrank, rwr, act, rnm, glee, spc, mds)
}

if __name__ == "__main__":
    method, network, output = sys.argv[1:]
    names, adjacency = read(network)
    i, j, best = top(adjacency, METHODS[method](adjacency), 500)
    with open(output, "w") as out:
        out.writelines(f"{x}\t{y}\t{score}\n" for x, y, score in zip(names[i], names[j], best))
