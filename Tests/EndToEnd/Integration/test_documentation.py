import re
import subprocess
from pathlib import Path

import pytest
from installation import ROOT, blocks
from toolchain import check

SCOPES = ROOT / "Tests/Fixtures/ExampleScopes"
PAGES = ["README.md", "CONTRIBUTING.md", *sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md"))]
# The `outside` package is made of the first two, a browser test follows the tutorial, and the last only quotes.
TESTED_OTHERWISE = {"docs/guides/data.md", "docs/guides/installing.md", "docs/guides/tutorial.md", "CONTRIBUTING.md"}
COMPILED = [page for page in PAGES if page not in TESTED_OTHERWISE and blocks(page, "swift")]


def test_the_guide_runs(outside, tmp_path):
    guide = subprocess.run(
        [outside / "Guide"], env={"ROOTSTOCK_DATA_DIR": str(tmp_path)}, capture_output=True, text=True, check=False
    )
    assert (guide.returncode, guide.stderr) == (0, "")
    assert "Deleted Curtain: Poirot's Last Case" in guide.stdout
    assert 'WHERE pages > ? AND author = ?\n["title"] Death on the Nile' in guide.stdout
    assert (tmp_path / "copy.store").exists()


@pytest.mark.parametrize("page", COMPILED)
def test_examples_compile(page, tmp_path):
    """A page's declarations are one file. Each example that is only statements becomes a method of its scope."""
    texts = blocks(page, "swift")
    declarations = [text for text in texts if re.match(r"import |@|struct |enum |final class |extension |func ", text)]
    methods = [
        f"func example{n}() async throws {{\n{text}}}" for n, text in enumerate(texts) if text not in declarations
    ]
    source = "\n".join(declarations)
    own = SCOPES / Path(page).with_suffix(".swift").name
    if methods or own.exists():
        source += (own if own.exists() else SCOPES / "default.swift").read_text()
    source += "".join(f"\nextension ExampleScope {{ {method} }}" for method in methods)
    (tmp_path / "Examples.swift").write_text(source)

    result = check(tmp_path / "Examples.swift", "-swift-version", "6")
    assert result.returncode == 0, result.stderr
    # Statements may well leave a value unused.
    assert methods or result.stderr == ""


def test_the_contributors_examples_are_in_the_source():
    source = " ".join(" ".join(file.read_text() for file in ROOT.glob("Sources/**/*.swift")).split())
    quotes = [" ".join(text.split()) for text in blocks("CONTRIBUTING.md", "swift")]
    assert quotes
    assert [quote for quote in quotes if quote not in source] == []


def test_the_paths_that_the_pages_name_exist():
    texts = " ".join((ROOT / page).read_text() for page in PAGES)
    paths = set(re.findall(r"[` ]((?:Sources/[A-Z]\w+/|Tests/|scripts/)[\w/.+-]*\w)[` ]", texts))
    assert "Sources/Sync/RootstockWire" in paths
    assert sorted(path for path in paths if not (ROOT / path).exists()) == []


def test_links_between_pages_lead_somewhere():
    targets = set()
    for page in PAGES:
        prose = re.sub(r"```.*?```|`[^`]*`", "", (ROOT / page).read_text(), flags=re.DOTALL)
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = ((ROOT / page).parent / path if path else ROOT / page).resolve()
            assert target.exists(), f"{page}: {path}"
            assert not anchor or anchor in anchors(target), f"{page}: {path}#{anchor}"
            targets |= {target} if page == "README.md" else set()
    assert {(ROOT / page).resolve() for page in PAGES[1:]} - targets == set(), "a page is missing from the README"


def test_the_table_has_every_variable():
    def variables(text):
        return set(re.findall(r"\b_?ROOTSTOCK_[A-Z_]*[A-Z]\b", text))

    files = [*ROOT.glob("Sources/**/*.swift"), *ROOT.glob("Tests/**/*.swift"), *ROOT.glob("Tests/**/*.py")]
    files += [*ROOT.glob("Sources/**/*.c"), ROOT / "Package.swift"]
    used = variables(" ".join(file.read_text() for file in files))
    assert variables((ROOT / "docs/reference/variables.md").read_text()) == used


def test_the_messages_that_troubleshooting_quotes_are_in_the_source():
    source = " ".join(file.read_text() for file in ROOT.glob("Sources/*/*/**/*") if file.suffix in (".swift", ".c"))
    symptoms = re.findall(r"^\| ([^|]*)", (ROOT / "docs/operations/troubleshooting.md").read_text(), re.MULTILINE)
    quotes = re.findall(r"`([^`]+)`", " ".join(symptoms))
    assert quotes
    assert [quote for quote in quotes if quote not in source] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
