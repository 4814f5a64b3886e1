"""Every element, modifier and accessory says how it reaches a page, so that none is a silent box."""

import re
from collections import defaultdict
from pathlib import Path

SOURCES = Path(__file__).parents[3] / "Sources"
DECLARATION = re.compile(r"\b(struct|enum|class|protocol|extension) ([\w.]+)(?:<[^{]*?>)?\s*:([^{]*)\{")
RENDERERS = {
    "Element": {"WebElement", "WebAccessory", "ReadByContainer"},
    "RenderModifier": {"WebModifier", "ReadByContainer"},
}


def screen_sources() -> str:
    files = [file for layer in ("Apple", "Screens") for file in (SOURCES / layer).rglob("*.swift")]
    return "\n".join(file.read_text() for file in files)


def unrendered(source: str) -> list[str]:
    adopted: dict[str, set[str]] = defaultdict(set)
    protocols = set()
    for kind, name, inherited in DECLARATION.findall(re.sub(r"//.*", "", source)):
        adopted[name] |= set(re.findall(r"\w+", re.split(r"\bwhere\b", inherited)[0]))
        if kind == "protocol":
            protocols.add(name)

    def conformances(name: str) -> set[str]:
        return adopted[name].union(*(conformances(one) for one in adopted[name] & protocols))

    return sorted(
        name
        for name in set(adopted) - protocols
        for kind, renderers in RENDERERS.items()
        if kind in conformances(name) and not renderers & conformances(name)
    )


def test_every_element_and_modifier_has_a_renderer_or_says_that_its_container_reads_it() -> None:
    assert unrendered(screen_sources()) == []


def test_a_new_one_without_either_is_found() -> None:
    added = """
        package struct NewElement: Element {}
        package struct NewControl: ContextualControl { let context: ControlContext }
        private enum NewModifier<Value>: Equatable,
            RenderModifier {}
        struct Mismatched: RenderModifier {}
        extension Mismatched: WebElement {}
    """
    assert unrendered(screen_sources() + added) == ["Mismatched", "NewControl", "NewElement", "NewModifier"]
