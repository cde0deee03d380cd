"""Turns paths, tables, graphs and lists into the files that a request carries."""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from trihop._errors import RefusedError

MAX_BYTES = 1 << 30


class Upload:
    """Bytes, or a file that is read when they are needed. It may be sent again, as long as the file is unchanged."""

    def __init__(self, name: str, source: bytes | Path) -> None:
        self.filename = re.sub(r'["\\\x00-\x1f\ud800-\udfff]', "_", name)
        self.source = source
        self._version = self._look()

    def read(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        if self._look() != self._version:
            raise RefusedError(f"{self.source} has changed since it was opened; open it again")
        try:
            return self.source.read_bytes()
        except OSError as error:
            raise RefusedError(f"cannot read {self.source}: {error.strerror}") from None

    def _look(self) -> tuple[int, int]:
        try:
            status = None if isinstance(self.source, bytes) else self.source.stat()
        except OSError as error:
            raise RefusedError(f"cannot read {self.source!s}: {error.strerror}") from None
        if status and status.st_size > MAX_BYTES:
            raise RefusedError(f"{self.source!s} has over 1 GB; gzip it")
        return (status.st_size, status.st_mtime_ns) if status else (0, 0)


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def upload(option: str, value: Any, weight: object = None) -> Upload:
    """The option's name stands for a file name in messages. A graph brings the edge attribute that `weight` names."""
    if is_path(value):
        path = Path(value).expanduser().absolute()
        return Upload(path.name, path)
    if hasattr(type(value), "adjacency") and hasattr(type(value), "is_directed"):
        return Upload(option, _graphml(value, weight))
    return Upload(option, _arrow(_table(value)))


def items(value: Any) -> list[Any] | None:
    """The items of a list, a set or one column; None for a path, a table or a graph."""
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    if hasattr(type(value), "columns") or hasattr(type(value), "schema"):
        return None
    for convert in ("to_pylist", "to_list", "tolist"):
        if hasattr(type(value), convert):
            return list(getattr(value, convert)())
    return None


def _table(value: Any) -> Any:
    import pyarrow as pa

    if isinstance(value, Mapping) and all(isinstance(label, str) for label in value.values()):
        return pa.table({"protein": [str(name) for name in value], "label": list(value.values())})
    rows = items(value)
    if rows is None:
        return pa.table(value)
    if not any(isinstance(row, list | tuple) for row in rows):
        return pa.table({"protein": pa.array(_texts(rows), pa.string())})
    if {len(row) if isinstance(row, list | tuple) else 0 for row in rows} not in ({2}, {3}):
        raise RefusedError("each row of a list must be (source, target) or (source, target, weight)")
    sources, targets, *weights = zip(*rows)
    return pa.table({"source": _texts(sources), "target": _texts(targets)} | dict(zip(["weight"], weights)))


def _texts(names: Any) -> list[str | None]:
    """None and NaN stay missing."""
    return [None if name is None or name != name else str(name) for name in names]


def _arrow(table: Any) -> bytes:
    import pyarrow as pa

    sink = io.BytesIO()
    with pa.ipc.new_stream(sink, table.schema) as writer:
        writer.write_table(table)
    return sink.getvalue()


def _graphml(graph: Any, weight: object) -> bytes:
    """Unlike a table of edges, GraphML keeps the nodes that have none. As in networkx, a missing weight is 1."""
    import networkx as nx

    if weight is not None and not any(weight in data for *_, data in graph.edges(data=True)):
        raise RefusedError(f"no edge of the graph has the attribute {weight!r}")
    bare = nx.MultiGraph()
    bare.add_nodes_from(graph)
    bare.add_edges_from(
        (x, y, {} if weight is None else {str(weight): float(data.get(weight, 1))})
        for x, y, data in graph.edges(data=True)
    )
    sink = io.BytesIO()
    nx.write_graphml(bare, sink, prettyprint=False)
    return sink.getvalue()
