"""Whole outputs, read by pyarrow, against the float64 reference."""

import numpy as np
import pyarrow as pa
import pytest


@pytest.mark.parametrize(
    ("network", "method", "rows"),
    [("huri.csv", "l3", 34_156_788), ("huri.csv", "a3", 34_156_788), ("krogan.tsv", "l3", 3_658_155)],
)
def test_every_pair_agrees(trihop, shared, tmp_path, network, method, rows):
    from methods import METHODS
    from network import read_network, unmapped

    path, weighted = shared / "data/networks" / network, network == "krogan.tsv"
    trihop("predict", path, "--method", method, "--all", "-o", "all.arrow", *(["--weight", 3] if weighted else []))
    names, adjacency = read_network(path, weighted)
    expected, pending = METHODS[method](adjacency), unmapped(adjacency)

    table = pa.ipc.open_file(tmp_path / "all.arrow").read_all()
    (tmp_path / "all.arrow").unlink()
    assert table.num_rows == rows == pending.sum()
    assert table["source"].chunk(0).dictionary.to_pylist() == names
    for batch in table.to_batches():
        i, j = (batch[end].indices.to_numpy() for end in ("source", "target"))
        np.testing.assert_allclose(batch["score"].to_numpy(), expected[i, j], rtol=0 if method == "a3" else 1e-5)
        pending[i, j] = False
    assert not pending.any()
