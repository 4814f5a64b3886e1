import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from harness import PRODUCTS, open_row, rows, serious_findings, settle, tap
from installation import ROOT
from playwright.sync_api import expect


@pytest.fixture
def store(tmp_path):
    shutil.copytree(ROOT / "Tests/Fixtures/Formats/store-1", tmp_path, dirs_exist_ok=True)
    return tmp_path / "garden.store"


@pytest.fixture
def page(store, visit):
    with subprocess.Popen([PRODUCTS / "rootstock", "inspect", store], stdout=subprocess.PIPE, text=True) as inspector:
        try:
            yield visit(re.search(r"http\S+", inspector.stdout.readline())[0])
        finally:
            inspector.terminate()


def search(page, term):
    page.get_by_role("searchbox").fill(term)
    settle(page)


def test_from_the_diagram_through_a_search_along_links(store, page):
    before = store.read_bytes()
    expect(page.get_by_text("[Plant]")).to_have_count(2)
    assert serious_findings(page) == []
    tap(page, "Tree: Plant")
    expect(rows(page).filter(has_text="Tree 2")).to_have_count(1)

    page.get_by_text("Plant", exact=True).first.click()
    settle(page)
    search(page, "QUICK")
    expect(rows(page).filter(has_text="Tree 2")).to_have_count(0)
    open_row(page, "Mint")
    expect(page.get_by_text("140,004 bytes")).to_be_visible()
    assert serious_findings(page) == []
    open_row(page, "Slug")
    expect(page.get_by_role("heading", name=re.compile(r"Pest \d"))).to_be_visible()
    assert store.read_bytes() == before


def test_pages_follow_the_store_and_show_text_as_text(store, page):
    with closing(sqlite3.connect(store)) as connection, connection:
        connection.executemany("INSERT INTO Pest (name) VALUES (?)", [(f"<b>**{n}**</b>",) for n in range(60)])
    tap(page, "Reload")
    expect(page.get_by_text("62", exact=True)).to_be_visible()
    tap(page, "Pest")
    tap(page, "Next Page")
    expect(page.get_by_text("<b>**59**</b>")).to_be_visible()
    search(page, "' OR 1 --")
    expect(page.get_by_text("No rows match.")).to_be_visible()
