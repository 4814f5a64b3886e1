"""The sources against the tables of docs/architecture.md."""

import re

from installation import ROOT

EVERYWHERE = {"Swift", "Foundation", "Observation", "Synchronization", "Dispatch", "Glibc"}
IMPORT = re.compile(
    r"^ {0,4}(?:@\w+(?:\([^)]*\))? |public |package |internal |fileprivate |private )*"
    r"import (?:(?:struct|class|enum|protocol|typealias|func|var|let) )?(\w+)",
    re.MULTILINE,
)


def rules():
    """The last column of each module's row."""
    rows = re.findall(r"^\| (`.*?) \|.*\|(.*)\|$", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
    return {module: rule for modules, rule in rows for module in re.findall(r"`(\w+)`", modules)}


def allows(rule, imported):
    is_syntax = re.match("Swift(Syntax|Diagnostics|CompilerPlugin|Parser|Operators)", imported)
    return (
        imported in EVERYWHERE or f"`{imported}`" in rule or "anything" in rule or (is_syntax and "SwiftSyntax" in rule)
    )


def test_the_page_lists_every_module():
    assert set(rules()) == {file.relative_to(ROOT).parts[2] for file in ROOT.glob("Sources/**/*.swift")}


def test_modules_import_only_what_they_may():
    imports = [
        (module, file.name, imported)
        for module in rules()
        for file in ROOT.glob(f"Sources/*/{module}/**/*.swift")
        for imported in IMPORT.findall(file.read_text())
    ]
    assert ("CloudKit", "Exports.swift", "RootstockCloud") in imports
    table = rules()
    assert [(module, file, imported) for module, file, imported in imports if not allows(table[module], imported)] == []
