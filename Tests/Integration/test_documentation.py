import re
import subprocess

import pytest
from toolchain import ROOT, check, examples


def test_the_guide_runs(outside, tmp_path):
    guide = subprocess.run(
        [outside / "Guide"], env={"ROOTSTOCK_DATA_DIR": str(tmp_path)}, capture_output=True, text=True, check=False
    )
    assert (guide.returncode, guide.stderr) == (0, "")
    assert "Deleted Curtain: Poirot's Last Case" in guide.stdout
    assert "WHERE pages > ? AND author = ?\nDeath on the Nile" in guide.stdout
    assert (tmp_path / "copy.store").exists()


@pytest.mark.parametrize("page", ["README.md", "docs/sync.md"])
def test_examples_compile(page, tmp_path):
    (tmp_path / "Notes.swift").write_text(examples(page))
    result = check(tmp_path / "Notes.swift", "-swift-version", "6")
    assert (result.returncode, result.stderr) == (0, "")


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    prose = {page: re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL) for page in pages}
    links = [page.parent / target for page in pages for target in re.findall(r"\]\((?!http)([^)#]+)", prose[page])]
    assert [link for link in links if not link.exists()] == []
    assert set(pages[1:]) <= set(links), "a page is missing from the README's table"
