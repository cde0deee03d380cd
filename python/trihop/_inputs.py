"""Turns paths, tables, graphs and lists into the files that a request carries."""

import hashlib
import io
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from trihop._errors import RefusedError

MAX_BYTES = 1 << 30


class Upload:
    """Bytes, or a file that is read when they are needed. It may be sent again, as long as the file is unchanged."""

    def __init__(self, name: str, source: bytes | Path) -> None:
        self.filename = re.sub(r'["\\\x00-\x1f\ud800-\udfff]', "_", name)
        self.source = source
        self._digest = b""

    def read(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        content = _read(self.source)
        # A size and a time would not do, since copying tools keep the time.
        digest = hashlib.sha256(content).digest()
        if self._digest and digest != self._digest:
            raise RefusedError(f"{self.source} has changed since it was opened; open it again")
        self._digest = digest
        return content


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise RefusedError(f"{path} has over 1 GB; gzip it")
        return path.read_bytes()
    except OSError as error:
        raise RefusedError(f"cannot read {path}: {error.strerror}") from None


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def is_graph(value: object) -> bool:
    return hasattr(type(value), "adjacency") and hasattr(type(value), "is_directed")


def is_table(value: object) -> bool:
    return hasattr(type(value), "columns") or hasattr(type(value), "schema")


def plain(value: Any) -> Any:
    """A scalar of numpy or Arrow as Python's own, and any collection but a table, a graph or a dict as a list."""
    if is_path(value) or is_table(value) or is_graph(value) or isinstance(value, dict):
        return value
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    for convert in ("as_py", "to_pylist", "to_list", "tolist"):
        if hasattr(type(value), convert):
            return getattr(value, convert)()
    return [plain(item) for item in value] if isinstance(value, Iterable) else value


def upload(option: str, value: Any, *, weight: object = None, profiles: bool = False) -> Upload:
    """Of a value that is `plain`. The option's name stands for a file name in messages.

    A graph brings the edge attribute that `weight` names. A pandas table of profiles has its names in its index.
    """
    if is_path(value):
        path = Path(value).expanduser().absolute()
        # A pipe can be read only once.
        return Upload(path.name, path if os.path.isfile(path) else _read(path))
    if is_graph(value):
        return Upload(option, _graphml(value, weight))
    if isinstance(value, list) and not value:
        raise RefusedError(f"{option} is an empty list")
    import pyarrow as pa

    try:
        return Upload(option, _arrow(_table(value, profiles)))
    except (pa.ArrowException, TypeError) as error:
        raise RefusedError(f"{option} cannot be read as a table: {error}") from None


def _table(value: Any, profiles: bool) -> Any:
    import pyarrow as pa

    if hasattr(type(value), "reset_index"):
        return _of_pandas(value, profiles)
    if isinstance(value, dict) and not any(isinstance(plain(cell), list) for cell in value.values()):
        return pa.table({"protein": _texts(value), "label": _texts(value.values())})
    if not isinstance(value, list):
        return pa.table(value)
    if not any(isinstance(row, list | tuple) for row in value):
        return pa.table({"protein": _texts(value)})
    if {len(row) if isinstance(row, list | tuple) else 0 for row in value} not in ({2}, {3}):
        raise RefusedError("each row of a list must be (source, target) or (source, target, weight)")
    sources, targets, *weights = zip(*value)
    return pa.table({"source": _texts(sources), "target": _texts(targets)} | dict(zip(["weight"], weights)))


def _of_pandas(frame: Any, profiles: bool) -> Any:
    """An index that holds names comes first, as in a file. One that only numbers the rows is left out."""
    import pyarrow as pa

    is_named = any(name is not None for name in frame.index.names)
    is_only_names = profiles and all(kind.kind in "iuf" for kind in frame.dtypes) and not hasattr(frame.index, "step")
    if is_named or is_only_names or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index(
            names=None if is_named or frame.index.nlevels > 1 else "protein", allow_duplicates=True
        )
    columns = [
        _texts(column) if column.dtype == object else pa.array(column, from_pandas=True) for _, column in frame.items()
    ]
    return pa.Table.from_arrays(columns, names=[str(name) for name in frame.columns])


def text(cell: Any) -> str:
    """A whole number has no decimals, though a gap or a weight beside it has made it a float."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _texts(cells: Iterable[Any]) -> Any:
    import pyarrow as pa

    def is_missing(cell: Any) -> bool:
        # NaN differs from itself, and the comparison of pandas's NA gives NA.
        return cell is None or str(cell != cell) != "False"

    return pa.array([None if is_missing(cell) else text(cell) for cell in cells], pa.string())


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
    bare.add_nodes_from(map(text, graph))
    for x, y, data in graph.edges(data=True):
        try:
            kept = {} if weight is None else {str(weight): float(data.get(weight, 1))}
        except (TypeError, ValueError):
            raise RefusedError(f"the {weight!r} of the edge {x}, {y} is not a number: {data[weight]!r}") from None
        bare.add_edges_from([(text(x), text(y), kept)])
    sink = io.BytesIO()
    nx.write_graphml(bare, sink, prettyprint=False)
    return sink.getvalue()
