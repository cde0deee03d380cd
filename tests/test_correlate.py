"""`correlate` against pandas, on text and on Arrow as pyarrow writes it."""

import os

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest


def assert_agrees(trihop, tmp_path, path, frame):
    trihop("correlate", path, "--all", "-o", "all.arrow")
    table = pa.ipc.open_file(tmp_path / "all.arrow").read_all()
    frame = frame.loc[table["source"].chunk(0).dictionary.to_pylist()]
    expected = frame.T.corr().fillna(0).to_numpy()
    assert table.num_rows == len(frame) * (len(frame) - 1) // 2
    for batch in table.to_batches():
        i, j = (batch[end].indices.to_numpy() for end in ("source", "target"))
        np.testing.assert_allclose(batch["score"].to_numpy(), expected[i, j], atol=1e-4, rtol=0)


def test_yeast_expression(trihop, shared, tmp_path):
    path = shared / "data/yeast/gasch2000_expression.tsv.gz"
    assert_agrees(trihop, tmp_path, path, pd.read_csv(path, sep="\t", index_col=0))


@pytest.mark.parametrize("form", ["csv", "lz4", "zstd", "view stream", "dictionary"])
def test_offsets_gaps_and_constant_rows(trihop, tmp_path, form):
    random = np.random.default_rng(0)
    values = 1e6 + random.uniform(-1, 1, (50, 20))
    values[0] = 3
    values[random.random(values.shape) < 0.2] = np.nan
    frame = pd.DataFrame(values, index=[f"protein number {i}" for i in range(50)]).add_prefix("c")
    path, table = tmp_path / "table", pa.Table.from_pandas(frame)
    names = table[-1].cast(pa.string())
    if form == "csv":
        frame.to_csv(path)
    elif form == "view stream":
        table = table.set_column(20, "name", names.cast(pa.string_view()))
        with pa.ipc.new_stream(path, table.schema) as stream:
            stream.write_table(table, max_chunksize=7)
    else:
        if form == "dictionary":
            table = table.set_column(20, "name", names.dictionary_encode())
        options = pa.ipc.IpcWriteOptions(compression=None if form == "dictionary" else form)
        with pa.ipc.new_file(path, table.schema, options=options) as file:
            file.write(table)
    assert_agrees(trihop, tmp_path, path, frame)


def test_a_slurm_grant_refuses_the_dense_matrix(trihop):
    run = trihop(
        "reconstruct", "example", "-q", "--threads", 1, env=os.environ | {"SLURM_MEM_PER_NODE": "300"}, check=False
    )
    assert (run.returncode, run.stdout) == (2, "")
    assert "needs 0.30 GB of memory, but 0.1" in run.stderr
