"""Turns keyword arguments into a request's parameters."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from trihop._errors import RefusedError
from trihop._inputs import Upload, is_path, items, upload

FILES = frozenset(
    ["network", "arg", "merge", "labels", "pairs", "exclude", "sequences", "model", "fold_file", "test", "scores"]
    + ["go", "annotations", "expression", "essential", "complexes", "known"]
)
# These take a file, or the names themselves.
PROTEINS = frozenset(["proteins", "partners"])
OUTPUTS = frozenset(["report", "removed", "save_folds", "save_model"])
REPEATED = frozenset(["where", "param"])

PLAIN_NAME = re.compile(r"\w[\w-]*")
MAX_NAMES_IN_QUERY = 200


class Options:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.parameters: list[tuple[str, str | Upload]] = []
        # By their names in the answer.
        self.outputs: dict[str, Path] = {}
        for name, value in options.items():
            if name in ("output", "to"):
                raise RefusedError(f"there is no option {name} here; write the table that is returned")
            if value is not None:
                values = self._values(name, value, options.get("weight"))
                self.parameters += [(name.replace("_", "-"), each) for each in values]

    def input_paths(self) -> list[Path]:
        uploads = (value for _, value in self.parameters if isinstance(value, Upload))
        return [each.source for each in uploads if isinstance(each.source, Path)]

    def _values(self, name: str, value: Any, weight: object) -> Iterator[str | Upload]:
        listed = items(value)
        if name in OUTPUTS:
            path = Path(value).expanduser().absolute()
            entry = f"{name}.{path.name}"
            self.outputs[entry] = path
            yield entry
        elif name in PROTEINS:
            yield _proteins(name, value, listed)
        elif name == "network" and isinstance(value, str) and value == "example" and not os.path.isfile(value):
            yield value
        elif name in FILES:
            several = listed and all(_is_file_or_table(each) for each in listed)
            yield from (upload(name, each, weight) for each in (listed if several and listed else [value]))
        elif isinstance(value, Mapping):
            yield from (f"{key}={number}" for key, number in value.items())
        elif listed is None:
            yield str(value).lower() if isinstance(value, bool) else str(value)
        else:
            yield from map(str, listed) if name in REPEATED else [",".join(map(str, listed))]


def _is_file_or_table(value: Any) -> bool:
    """As against a name or a pair, which make one file together."""
    if isinstance(value, str):
        return os.path.isfile(os.path.expanduser(value))
    return is_path(value) or hasattr(type(value), "columns") or hasattr(type(value), "adjacency")


def _proteins(option: str, value: Any, listed: list[Any] | None) -> str | Upload:
    if isinstance(value, str | int) and not _is_file_or_table(value):
        return str(value)
    if listed and len(listed) <= MAX_NAMES_IN_QUERY and all(PLAIN_NAME.fullmatch(str(name)) for name in listed):
        return ",".join(map(str, listed))
    return upload(option, value)
