"""The comments on the names that Rootstock adds, and the reference that `make docs` makes of them."""

import json
import re

import own_reference
import pytest
from apple_api import interface, table
from toolchain import ROOT, check

pytestmark = pytest.mark.xdist_group("graphs")


@pytest.fixture(scope="module")
def graphs():
    return interface.graphs()


def examples(symbol):
    comment = "".join(line["text"] + "\n" for line in symbol.get("docComment", {}).get("lines", []))
    return re.findall(r"```swift\n(.*?)```", comment, re.DOTALL)


def test_each_of_our_names_has_an_example(graphs):
    rows = [row for row in table.read() if row.state == "ours"]
    shown = {own_reference.row_of(symbol, rows) for symbol in own_reference.own_symbols(graphs) if examples(symbol)}
    assert rows
    assert [row.name for row in rows if row not in shown] == []


def test_the_examples_compile(graphs, tmp_path):
    source = "import RootstockTesting\nimport SwiftUI\nimport Testing\n"
    source += (ROOT / "Tests/Fixtures/ExampleScopes/default.swift").read_text()
    source += "struct ContentView: View { var body: some View { EmptyView() } }\n"
    texts = [text for symbol in own_reference.own_symbols(graphs) for text in examples(symbol)]
    for number, text in enumerate(texts):
        method = f"extension ExampleScope {{ @MainActor func example{number}() async throws {{\n{text}}} }}\n"
        source += text if text.startswith("@Model") else method
    (tmp_path / "Examples.swift").write_text(source)
    result = check(tmp_path / "Examples.swift", "-swift-version", "6")
    assert result.returncode == 0, result.stderr


def test_the_reference_has_our_names_and_not_apples(graphs, tmp_path):
    own_reference.build(graphs, tmp_path / "docs")
    pages = tmp_path / "docs/data/documentation/rootstock"
    assert (pages / "syncstatus/pendingcount.json").exists()
    assert not (pages / "modelcontainer/maincontext.json").exists()
    page = json.loads((pages / "modelcontainer/historylimit.json").read_text())
    assert "container.historyLimit = 500" in json.dumps(page["primaryContentSections"])
