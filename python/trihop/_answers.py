"""Reads an answer into a table, and saves the files that come with it."""

import io
import os
import secrets
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from http.client import HTTPResponse, IncompleteRead
from pathlib import Path

import pyarrow as pa

from trihop._errors import RefusedError


class _Chunks(io.RawIOBase):
    """Lets pyarrow receive each batch straight into a buffer of its own."""

    def __init__(self, response: HTTPResponse) -> None:
        self._response = response

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        return self._response.read(size)

    def read_buffer(self, size: int) -> pa.Buffer:
        buffer = pa.allocate_buffer(size)
        if size and self._response.readinto(memoryview(buffer).cast("B")) < size:
            raise IncompleteRead(b"")
        return buffer


def table(response: HTTPResponse) -> pa.Table:
    return pa.ipc.open_stream(_Chunks(response) if response.chunked else response.read()).read_all()


def require_writable(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Before the job, so that a wrong path does not cost its work."""
    taken = {path.resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in taken:
            raise RefusedError(f"cannot write {path}: it is also an input, or another output")
        is_replaceable = not path.exists() or (path.is_file() and os.access(path, os.W_OK))
        if not is_replaceable or not os.access(path.resolve().parent, os.W_OK):
            raise RefusedError(f"cannot write {path}")
        taken.add(path.resolve())


def save(bundle: bytes, outputs: Mapping[str, Path]) -> pa.Table:
    """Each file appears whole or not at all. Returns the table that came with them."""
    with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
        for entry, path in outputs.items():
            target = path.resolve()
            draft = target.with_name(f".trihop-{secrets.token_hex(8)}.part")
            try:
                with draft.open("xb") as file:
                    if target.exists():
                        shutil.copymode(target, draft)
                    file.write(archive.read(entry))
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        return pa.ipc.open_stream(archive.read("stdout")).read_all()
