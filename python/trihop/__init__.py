"""Finds the protein-protein interactions missing from an interactome.

    with trihop.open("huri.csv", labels="symbols.tsv") as net:
        best = net.predict(method="l3", top=500)

Options are those of the command line, with _ for -. Results are pyarrow tables.
"""

from trihop._errors import RefusedError, TrihopError, TrihopWarning
from trihop._network import Network, correlate, methods
from trihop._network import open as open

# Without open, which would hide the built-in one.
__all__ = ["Network", "RefusedError", "TrihopError", "TrihopWarning", "correlate", "methods"]
