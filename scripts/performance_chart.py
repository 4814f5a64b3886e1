#!/usr/bin/env python3
"""Draws docs/images/performance.svg from the tables in docs/reference/performance.md.

Every table whose last two columns are Ratio and Target becomes a group of bars, named after its heading. To add a row,
paste it from the output of `make bench` and run this again.
"""

import re
from dataclasses import dataclass
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
WIDTH, BAR_START, TARGET_LENGTH, ROW_HEIGHT = 940, 400, 150, 22
LONGEST_BAR = 2.1 * TARGET_LENGTH
STYLE = """
text { font: 13px system-ui, sans-serif; fill: #1f2328 } .heading { font-weight: 600 } .note { fill: #59636e }
.page { fill: #fff } .met { fill: #2f7ed8 } .missed { fill: #d9730d } line { stroke: #59636e; stroke-dasharray: 3 3 }
@media (prefers-color-scheme: dark) { .page { fill: #0d1117 } text { fill: #f0f6fc } .note { fill: #9198a1 } }
"""


@dataclass
class Row:
    work: str
    ratio: str
    target: str

    @property
    def share(self) -> float:
        """How much of what the target allows the work takes. Above 1, it misses."""
        ratio, target = number(self.ratio), number(self.target)
        return target / ratio if "≥" in self.target else ratio / target


def number(cell: str) -> float:
    match = re.search(r"\d[\d,]*(\.\d+)?", cell)
    if not match:
        raise SystemExit(f"docs/reference/performance.md has a ratio or a target without a number: {cell!r}")
    return float(match[0].replace(",", ""))


def read_groups(page: str) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    heading, is_charted = "", False
    for line in page.splitlines():
        cells = [cell.strip().replace("`", "") for cell in line.strip("|").split("|")]
        if not line.startswith("|"):
            is_charted = False
            if line.startswith("#"):
                heading = line.lstrip("# ")
        elif cells[-2:] == ["Ratio", "Target"]:
            is_charted = True
        elif is_charted and not line.startswith("|-"):
            groups.setdefault(heading, []).append(Row(cells[0], cells[-2], cells[-1]))
    return groups


def draw_row(row: Row, y: int) -> str:
    length = min(row.share * TARGET_LENGTH, LONGEST_BAR)
    kind = "met" if row.share <= 1 else "missed"
    label_start = BAR_START + max(length, TARGET_LENGTH) + 8
    return (
        f'<text x="{BAR_START - 10}" y="{y}" text-anchor="end">{escape(row.work)}</text>'
        f'<rect class="{kind}" x="{BAR_START}" y="{y - 12}" width="{length:.0f}" height="15" rx="2"/>'
        f'<text x="{label_start:.0f}" y="{y}">{escape(row.ratio)} '
        f'<tspan class="note">({escape(row.target)})</tspan></text>'
    )


def draw(groups: dict[str, list[Row]]) -> str:
    target = BAR_START + TARGET_LENGTH
    parts = [f'<text class="note" x="{target}" y="22" text-anchor="middle">target; a shorter bar is better</text>']
    y = 20
    for heading, rows in groups.items():
        y += ROW_HEIGHT + 8
        parts.append(f'<text class="heading" x="{BAR_START - 10}" y="{y}" text-anchor="end">{escape(heading)}</text>')
        for row in rows:
            y += ROW_HEIGHT
            parts.append(draw_row(row, y))
    parts.append(f'<line x1="{target}" y1="30" x2="{target}" y2="{y + 8}"/>')
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + 20}" '
            f'viewBox="0 0 {WIDTH} {y + 20}" role="img">',
            "<title>The cost of each benchmark as a share of what its target allows</title>",
            f'<style>{STYLE}</style><rect class="page" width="100%" height="100%"/>',
            *parts,
            "</svg>\n",
        ]
    )


if __name__ == "__main__":
    page = (DOCS / "reference/performance.md").read_text(encoding="utf-8")
    (DOCS / "images/performance.svg").write_text(draw(read_groups(page)), encoding="utf-8")
