"""Sends a network to trihop and reads the predictions back, as Arrow streams. trihop must be on the PATH."""

import subprocess

import polars as pl
import pyarrow as pa

network = pl.DataFrame({"source": ["A", "B", "C", "D"], "target": ["B", "C", "D", "E"]})
answer = subprocess.run(
    ["trihop", "predict", "-", "--to", "arrow"],
    input=network.write_ipc_stream(None).getvalue(),
    stdout=subprocess.PIPE,
    check=True,
).stdout

print(pl.read_ipc_stream(answer).rows())

table = pa.ipc.open_stream(answer).read_all()
print(table.schema.metadata[b"trihop.method"].decode(), table.num_rows)
