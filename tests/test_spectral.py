"""The methods that need eigenvectors, against NumPy in float64."""

import io

import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
from sklearn.linear_model import LogisticRegression


def write(path, a):
    pairs = [*zip(*np.nonzero(np.triu(a))), *((x, x) for x in range(len(a)))]
    path.write_text("".join(f"p{x:04},p{y:04}\n" for x, y in pairs))
    return path


def random_graph(n, density, seed=1):
    """With a pair of twins, a separate triangle and an isolated protein."""
    random = np.random.default_rng(seed)
    share = random.uniform(0.5, 1.5, n)
    a = np.triu(random.random((n, n)) < density * np.outer(share, share), 1)
    a = (a | a.T).astype(float)
    a[-4:], a[:, -4:] = 0, 0
    a[-3:, -3:] = 1 - np.eye(3)
    a[0, 1] = a[1, 0] = 0
    a[1], a[:, 1] = a[0], a[0]
    return a


def table(run):
    return pd.read_csv(io.StringIO(run.stdout), sep="\t")


def every_score(trihop, path, *options):
    pairs = table(trihop("predict", path, "--all", *options))
    return tuple(pairs[end].str[1:].astype(int) for end in ("source", "target")), pairs["score"].to_numpy()


def test_glee(trihop, tmp_path):
    a = random_graph(600, 0.02)
    values, vectors = np.linalg.eigh(np.diag(a.sum(axis=1)) - a)
    z = vectors[:, -128:] * np.sqrt(values[-128:])
    pairs, scores = every_score(trihop, write(tmp_path / "a.csv", a), "--method", "glee")
    np.testing.assert_allclose(scores, -(z @ z.T)[pairs], atol=2e-3)


def spc(a, non_edges, dimensions):
    scale = np.maximum(a.sum(axis=1), 1) ** -0.5
    z = np.linalg.eigh(np.eye(len(a)) - scale[:, None] * a * scale)[1][:, :dimensions]
    edges = np.argwhere(np.triu(a))
    x, y = np.r_[edges, non_edges].T
    model = LogisticRegression(tol=1e-12, solver="newton-cholesky").fit(z[x] * z[y], np.arange(len(x)) < len(edges))
    return (z * model.coef_) @ z.T


def test_spc_where_every_non_edge_is_drawn(trihop, tmp_path):
    a = random_graph(80, 0.9)[:-4, :-4]
    non_edges = np.argwhere(np.triu(a == 0, 1))
    assert len(non_edges) < a.sum() / 2
    pairs, scores = every_score(trihop, write(tmp_path / "a.csv", a), "--method", "spc", "--param", "dimensions=16")
    np.testing.assert_allclose(scores, spc(a, non_edges, 16)[pairs], atol=1e-5)


def test_spc_with_a_sample_of_its_own(trihop, tmp_path):
    a = random_graph(600, 0.02)
    non_edges = np.random.default_rng(2).permutation(np.argwhere(np.triu(a == 0, 1)))[: int(a.sum()) // 2]
    pairs, scores = every_score(trihop, write(tmp_path / "a.csv", a), "--method", "spc")
    assert np.corrcoef(scores, spc(a, non_edges, 128)[pairs])[0, 1] > 0.99


@pytest.mark.parametrize(("method", "tolerance"), [("mds", 1e-4), ("rnm", 5e-3)])
def test_every_pair_is_the_references(trihop, shared, tmp_path, method, tolerance):
    from methods import METHODS

    a = random_graph(600, 0.05)
    pairs, scores = every_score(trihop, write(tmp_path / "a.csv", a), "--method", method)
    np.testing.assert_allclose(scores, METHODS[method](sp.csr_array(a))[pairs], atol=tolerance)


def test_predictability(trihop, shared, tmp_path):
    """Yeast has a great many repeated eigenvalues. The edges taken out are evaluate's first fold."""
    from network import read_network

    path = shared / "data/networks/yeast.csv"
    names, adjacency = read_network(path, False)
    trihop("evaluate", path, "--method", "pa", "--save-folds", "folds.csv")
    held = pd.read_csv(tmp_path / "folds.csv").query("fold == 0")
    removed = np.zeros(adjacency.shape)
    removed[np.searchsorted(names, held["source"]), np.searchsorted(names, held["target"])] = 1
    removed += removed.T
    rest = adjacency.toarray() - removed
    values, vectors = np.linalg.eigh(rest)
    for space in np.split(np.arange(len(values)), np.flatnonzero(np.diff(values) > 1e-8) + 1):
        shifts, turn = np.linalg.eigh(vectors[:, space].T @ removed @ vectors[:, space])
        values[space], vectors[:, space] = values[space] + shifts, vectors[:, space] @ turn
    candidates = np.triu(rest == 0, 1)
    best = np.argsort(-((vectors * values) @ vectors.T)[candidates])[: len(held)]

    facts = table(trihop("info", path, "--predictability")).set_index("property")["value"]
    assert float(facts["predictability"]) == pytest.approx(removed[candidates][best].mean(), abs=0.005)


def test_rewiring_leaves_only_what_degrees_tell(trihop, shared):
    command = ("evaluate", shared / "data/networks/plant.csv", "--method", "l3,pa", "--to", "tsv")
    real, null = (table(trihop(*command, *extra)).groupby("method")["auprc"].mean() for extra in ([], ["--rewire"]))
    assert real["l3"] > 5 * real["pa"]
    assert null["l3"] < null["pa"]
