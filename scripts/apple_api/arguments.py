"""Finds the arguments that a public function takes and never reads."""

import functools
import re
from pathlib import Path

from .interface import Declaration

COMMENT = re.compile(r"(?<!:)//.*")
# These are for the compiler, for translators or for an allocator, and have no effect on Apple's platforms either.
IDLE_LABELS = {"literalCapacity", "interpolationCount", "isolation", "dynamicMember", "comment"}
IDLE_TYPES = (".Type", "NSZone?")


@functools.cache
def lines_of(file: Path) -> list[str]:
    return [COMMENT.sub("", line) for line in file.read_text().splitlines()]


def body_of(declaration: Declaration) -> str | None:
    """The text between its braces. The formatter keeps each declaration within its own indentation."""
    if declaration.file is None or not declaration.file.is_file():
        return None
    first, *rest = lines_of(declaration.file)[declaration.line - 1 :]
    indent = " " * (len(first) - len(first.lstrip()))
    own = [first]
    for line in rest:
        if line.strip() and not re.match(rf"{indent}([ {{)>]|where |}})", line):
            break
        own.append(line)
    text = "\n".join(own)
    depth = 0
    for position, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if character == "{" and depth == 0:
            return text[position + 1 :]
    return None


def does_nothing(declaration: Declaration) -> bool:
    """Whether it is a modifier that gives its view back as it is."""
    return (
        declaration.owner in ("View", "Scene")
        and re.fullmatch(r"\s*self\s*}\s*", body_of(declaration) or "") is not None
    )


def ignored(declaration: Declaration) -> list[str]:
    """Their labels. An argument that only tells a type does its job by being passed."""
    body = body_of(declaration)
    if body is None or declaration.kind == "macro":
        return []
    return [
        label
        for label, name, kind in declaration.parameters
        if label not in IDLE_LABELS
        and not kind.endswith(IDLE_TYPES)
        and not re.search(rf"(?<![\w.]){re.escape(name)}\b(?!:)|\.\.\.{name}\b", body)
    ]
