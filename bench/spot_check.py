"""spot_check.py METHOD SELECTION COUNT NETWORK OUTPUT: checks some proteins' rows of a ranked list in float64."""

import sys

import numpy as np
import pandas as pd
from peers import Array, Sparse, read


def l3(a: Sparse, x: int) -> Array:
    scale = np.maximum(np.diff(a.indptr), 1) ** -0.5
    return a @ (scale * (a @ (scale * a[[x]].toarray()[0])))


def mps_t(a: Sparse, x: int) -> Array:
    k = np.diff(a.indptr).astype(float)

    def jaccard(u: int) -> Array:
        common = (a[[u]] @ a).toarray()[0]
        return common / np.maximum(k + k[u] - common, 1)

    forward = a.multiply(jaccard(x)).max(axis=1).toarray()
    return forward + np.max([jaccard(u) for u in a[[x]].indices], axis=0)


def rws(a: Sparse, x: int) -> Array:
    """For a network of copies of one component, in which the walks of every copy are the same."""
    from scipy.sparse.csgraph import breadth_first_order

    members, n = breadth_first_order(a, x)[0], a.shape[0]
    w, volume = a[members][:, members].toarray() + np.eye(len(members)), a.nnz + n
    histories = []
    for q in np.eye(len(members)):
        history = [q]
        while len(history) < 2 or np.abs(history[-1] - history[-2]).sum() > n / volume:
            q = history[-1]
            rest = np.maximum(q / w.sum(axis=1) @ w - (q > 0) @ w * (n / volume**2 + (q == 0) / volume), 0)
            history.append(rest / rest.sum())
        histories.append(history)
    longest = max(map(len, histories))
    profiles, scores = np.zeros((n, len(members))), np.zeros(n)
    profiles[members] = [history[min(len(history), longest - 1) - 1] for history in histories]
    scores[members] = np.corrcoef(profiles.T)[0]
    return scores


if __name__ == "__main__":
    method, selection, count, network, output = sys.argv[1:]
    names, adjacency = read(network)
    table, number = pd.read_csv(output, sep="\t"), pd.Index(names).get_indexer
    sources = table["source"].iloc[np.linspace(0, len(table) - 1, 8).astype(int)].unique()
    for source in sources:
        x = number([source])[0]
        expected = {"l3": l3, "mps-t": mps_t, "rws": rws}[method](adjacency, x)
        own = table[(table["source"] == source) | ((table["target"] == source) & (selection == "--top"))]
        partners = number(own["target"].where(own["source"] == source, own["source"]))
        np.testing.assert_allclose(own["score"], expected[partners], rtol=1e-4)
        expected[[x, *partners, *adjacency[[x]].indices]] = 0
        listed = table if selection == "--top" else own
        floor = listed["score"].min() if len(listed) == int(count) else 0
        assert expected.max() <= 1.0001 * floor, "a better pair is missing"
    print(f"{len(sources)} rows agree")
