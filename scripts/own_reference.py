"""Builds the DocC reference of the names that Rootstock adds to Apple's: python3 scripts/own_reference.py FOLDER"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from apple_api import interface, table
from apple_api.interface import Json

MODULE = "Rootstock"
LANDING_PAGE = f"""# ``{MODULE}``

What Rootstock adds to SwiftData and SwiftUI.

## Overview

Each of Apple's types here lists only our additions to it. They come with `import SwiftData`, or for a view with
`import SwiftUI`. The window for tests comes with `import RootstockTesting`.
"""


def row_of(symbol: Json, rows: list[table.Row]) -> table.Row | None:
    """The row that makes a symbol ours: its own, or that of a type around it."""
    name, _, labels = ".".join(symbol["pathComponents"]).partition("(")
    for row in rows:
        is_own = name == row.base and set(row.labels) <= set(labels.split(":"))
        if is_own or name.startswith(f"{row.name}."):
            return row
    return None


def own_symbols(graphs: dict[str, Json]) -> list[Json]:
    rows = [row for row in table.read() if row.state == "ours"]
    symbols = [symbol for graph in graphs.values() for symbol in graph["symbols"]]
    return [symbol for symbol in symbols if not interface.is_private(symbol) and row_of(symbol, rows)]


def as_one_module(graphs: dict[str, Json]) -> Json:
    """Our symbols and the types of Apple's that hold them. Which of our modules has which is no concern of a reader."""
    own = own_symbols(graphs)
    paths = {tuple(symbol["pathComponents"]) for symbol in own}
    owners = {path[:count] for path in paths for count in range(1, len(path))} - paths
    symbols = own + [
        # Apple's page describes the type, and our comment on it may link to members that are left out here.
        {key: value for key, value in symbol.items() if key != "docComment"}
        for graph in graphs.values()
        for symbol in graph["symbols"]
        if tuple(symbol["pathComponents"]) in owners
    ]
    kept = {symbol["identifier"]["precise"] for symbol in symbols}
    links = [link for graph in graphs.values() for link in graph["relationships"] if link["source"] in kept]
    first = next(iter(graphs.values()))
    return first | {
        "module": first["module"] | {"name": MODULE},
        "symbols": [{key: value for key, value in symbol.items() if key != "swiftExtension"} for symbol in symbols],
        "relationships": [link for link in links if link["target"] in kept or link["kind"] == "conformsTo"],
    }


def build(graphs: dict[str, Json], output: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        catalog = Path(scratch) / f"{MODULE}.docc"
        catalog.mkdir()
        (catalog / f"{MODULE}.md").write_text(LANDING_PAGE)
        (catalog / f"{MODULE}.symbols.json").write_text(json.dumps(as_one_module(graphs)))
        output.parent.mkdir(parents=True, exist_ok=True)
        # A link that leads nowhere is only a warning.
        subprocess.run(["docc", "convert", catalog, "--warnings-as-errors", "--output-path", output], check=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    build(interface.graphs(), folder)
    print(f"Run `python3 -m http.server --bind 127.0.0.1 --directory {folder}`,")
    print(f"and open http://127.0.0.1:8000/documentation/{MODULE.lower()}/")
