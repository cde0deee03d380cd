"""Turns keyword arguments into a request's parameters."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from trihop._errors import RefusedError
from trihop._inputs import Upload, is_graph, is_path, is_table, plain, text, upload

FILES = frozenset(
    ["network", "arg", "merge", "labels", "pairs", "exclude", "sequences", "model", "fold_file", "test", "scores"]
    + ["go", "annotations", "expression", "essential", "complexes", "known"]
)
# These take a file, or the names themselves.
PROTEINS = frozenset(["proteins", "partners"])
OUTPUTS = frozenset(["report", "removed", "save_folds", "save_model"])
PROFILES = frozenset(["arg", "expression"])
# For these, an empty list means that there is nothing to add.
ADDITIONS = frozenset(["also", "exclude", "merge", "known", "scores"])
REPEATED = frozenset(["where", "param"])

PLAIN_NAME = re.compile(r"\w[\w-]*")
MAX_CHARACTERS_IN_QUERY = 4000


class Options:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.parameters: list[tuple[str, str | Upload]] = []
        # By their names in the answer.
        self.outputs: dict[str, Path] = {}
        for name, value in options.items():
            if name in ("output", "to"):
                raise RefusedError(f"there is no option {name} here; write the table that is returned")
            # A pandas column of labels has the names in its index.
            value = plain(
                value.to_dict()
                if name == "labels" and hasattr(type(value), "dtype") and hasattr(value, "to_dict")
                else value
            )
            if value is not None and not (name in ADDITIONS and isinstance(value, list) and not value):
                values = self._values(name, value, options.get("weight"))
                self.parameters += [(name.replace("_", "-"), each) for each in values]

    def input_paths(self) -> list[Path]:
        uploads = (value for _, value in self.parameters if isinstance(value, Upload))
        return [each.source for each in uploads if isinstance(each.source, Path)]

    def _values(self, name: str, value: Any, weight: object) -> Iterator[str | Upload]:
        if name in OUTPUTS:
            path = Path(value).expanduser().absolute()
            # Its ending chooses the format.
            entry = re.sub(r"[^\w.]", "_", f"{name}.{path.name}")
            self.outputs[entry] = path
            yield entry
        elif name in PROTEINS:
            yield _proteins(name, value)
        elif name == "network" and isinstance(value, str) and value == "example" and not os.path.isfile(value):
            yield value
        elif name in FILES:
            several = isinstance(value, list) and any(map(_is_file_or_table, value))
            for each in value if several else [value]:
                yield upload(name, each, weight=weight, profiles=name in PROFILES)
        elif isinstance(value, dict):
            yield from (f"{key}={number}" for key, number in value.items())
        elif isinstance(value, list):
            yield from map(text, value) if name in REPEATED else [",".join(map(text, value))]
        else:
            yield str(value).lower() if isinstance(value, bool) else str(value)


def _is_file_or_table(value: Any) -> bool:
    """As against a name or a pair, which make one file together."""
    if isinstance(value, str):
        return os.path.isfile(os.path.expanduser(value))
    return is_path(value) or is_table(value) or is_graph(value)


def _proteins(option: str, value: Any) -> str | Upload:
    if isinstance(value, str | int | float) and not _is_file_or_table(value):
        return text(value)
    are_plain = isinstance(value, list) and all(isinstance(name, str) and PLAIN_NAME.fullmatch(name) for name in value)
    if are_plain and 0 < len(names := ",".join(value)) <= MAX_CHARACTERS_IN_QUERY:
        return names
    return upload(option, value)
