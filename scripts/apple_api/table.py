"""Reads the table. Its head describes the columns."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILE = ROOT / "Sources/Tools/RootstockBuild/AppleAPI/apple-api.tsv"
STATES = ("works", "not on this device", "differs", "missing", "ours")


@dataclass(frozen=True)
class Row:
    framework: str
    name: str
    state: str
    why: str

    @property
    def base(self) -> str:
        """The name without labels."""
        return self.name.partition("(")[0]

    @property
    def labels(self) -> list[str]:
        """The arguments that the row is about, if it is not about the whole name."""
        return self.name.partition("(")[2].split(":")[:-1]


def parse(text: str) -> list[Row]:
    rows = []
    for number, line in enumerate(text.splitlines(), start=1):
        if not line or line.startswith("#"):
            continue
        cells = line.split("\t")
        if len(cells) < 3 or cells[2] not in STATES or cells[4:] not in ([], ["major"], ["slight"]):
            needs = f"a framework, a name and one of {STATES} between tabs, and may end in a why and a weight"
            raise ValueError(f"Line {number} needs {needs}: {line!r}")
        rows.append(Row(cells[0], cells[1], cells[2], "".join(cells[3:4])))
    return rows


def read() -> list[Row]:
    return parse(FILE.read_text())
