"""The commands. pyarrow is imported only once the server is starting, so that the two take their time together."""

from __future__ import annotations

import contextlib
import json
import os
import threading
from collections.abc import Mapping, Sequence
from http.client import HTTPResponse
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from trihop import _server
from trihop._errors import RefusedError, TrihopError, UnknownNetworkError
from trihop._http import Parameters, ask
from trihop._inputs import plain, text
from trihop._options import Options

if TYPE_CHECKING:
    import pyarrow as pa


# The ids of networks that were forgotten without being closed. The collector may not talk to the server itself.
_forgotten: list[str] = []
_loading = threading.Lock()


def _renew_lock() -> None:
    global _loading
    _loading = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)


class Network:
    """A network that the server keeps, with each method that was prepared on it. Several threads may use it."""

    proteins: int
    edges: int
    _id: str | None = ""

    def __init__(self, source: Any, **options: Any) -> None:
        _server.running()
        self._source = Options({"network": source} | options)
        import pyarrow  # noqa: F401

        self._load("")

    def predict(self, **options: Any) -> pa.Table:
        """The best unmapped pairs: `top=500`, `per_protein=20`, `threshold=1`, `all=True` or `pairs=...`."""
        return self._run("predict", options)

    def evaluate(self, **options: Any) -> pa.Table:
        """How well methods find edges that are held out, with a row for each method and fold."""
        return self._run("evaluate", options)

    def explain(self, *proteins: object, **options: Any) -> pa.Table:
        """The scores, ranks and paths of two proteins, or of `pairs=...`. `no_ranks=True` is much quicker."""
        return self._run("explain", options, proteins)

    def reconstruct(self, **options: Any) -> pa.Table:
        """The network, rebuilt from its best-scoring pairs."""
        return self._run("reconstruct", options)

    def assess(self, changed: Any, /, **options: Any) -> pa.Table:
        """Judges a rebuilt network, or a list of predictions, by outside evidence."""
        return self._run("assess", {"arg": changed} | options)

    def cluster(self, **options: Any) -> pa.Table:
        """Protein complexes."""
        return self._run("cluster", options)

    def info(self, **options: Any) -> pa.Table:
        """Counts, degrees and components."""
        return self._run("info", options)

    def search(self, part: str, **options: Any) -> pa.Table:
        """The proteins with this text in a name or a label."""
        return self._run("search", options, [part])

    def partners(self, protein: object, **options: Any) -> pa.Table:
        """A protein's known partners."""
        return self._run("partners", options, [protein])

    def close(self) -> None:
        """Frees the network and its methods. The tables that it returned stay valid."""
        self.__del__()
        _drop_forgotten()

    def __del__(self) -> None:
        last, self._id = self._id, None
        if last:
            _forgotten.append(last)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<trihop.Network of {self.proteins:,} proteins and {self.edges:,} edges>"

    def _run(self, command: str, options: Mapping[str, Any], operands: Sequence[object] = ()) -> pa.Table:
        if "network" in options:
            raise RefusedError("open another network with trihop.open")
        job = Options(options)
        further = [("arg", text(plain(operand))) for operand in operands]
        inputs = self._source.input_paths()
        known = self._open_id()
        try:
            return _run(command, job, [("network", known), *further], inputs)
        except UnknownNetworkError:
            # The server has needed its memory, or is a new one.
            self._load(known)
            return _run(command, job, [("network", self._open_id()), *further], inputs)

    def _open_id(self) -> str:
        if self._id is None:
            raise TrihopError("the network is closed")
        return self._id

    def _load(self, missing: str) -> None:
        """Unless another thread has just done so."""

        def take(answer: HTTPResponse) -> None:
            loaded = json.load(answer)
            self._id, self.proteins, self.edges = loaded["id"], loaded["proteins"], loaded["edges"]

        _drop_forgotten()
        with _loading:
            if self._id == missing:
                ask(_server.running(), "POST", "networks", self._source.parameters, take)


def _drop_forgotten() -> None:
    with contextlib.suppress(IndexError):
        while server := _server.if_running():
            with contextlib.suppress(UnknownNetworkError):
                ask(server, "DELETE", f"networks/{_forgotten.pop()}", [], HTTPResponse.read)


def open(source: Any, **options: Any) -> Network:
    """Loads a path, a pandas, polars or Arrow table, a networkx graph, a list of pairs, or "example".

    The options say how to read it, as do `labels`, `weight`, `where` and `merge`.
    """
    return Network(source, **options)


def correlate(table: Any, /, **options: Any) -> pa.Table:
    """The best-correlated rows of a table that has a protein on each."""
    _server.running()
    return _run("correlate", Options({"arg": table} | options))


def methods() -> pa.Table:
    """The scoring methods, and their parameters."""
    return _run("methods", Options({}))


def _run(command: str, job: Options, further: Parameters = (), inputs: Sequence[Path] = ()) -> pa.Table:
    server = _server.running()
    from trihop import _answers

    parameters = [*further, *job.parameters, ("to", "arrow")]
    if not job.outputs:
        return ask(server, "POST", command, parameters, _answers.table)
    _answers.require_writable(job.outputs.values(), [*inputs, *job.input_paths()])
    return _answers.save(ask(server, "POST", command, parameters, HTTPResponse.read), job.outputs)
