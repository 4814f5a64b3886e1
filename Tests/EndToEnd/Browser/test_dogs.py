"""The Dogs example, on a real store."""

import sqlite3

import pytest
from harness import field, open_row, rows, settle, tap
from playwright.sync_api import expect


@pytest.fixture
def dogs(start):
    return start("Dogs")


@pytest.fixture
def page(dogs, visit):
    page = visit(dogs.url)
    tap(page, "Add Samples")
    return page


def test_search_by_name_or_breed(page):
    for text, names in ("lab", ["Kirby", "Mac"]), ("VIO", ["Violet"]):
        page.get_by_role("searchbox").fill(text)
        expect(rows(page)).to_have_count(len(names))
        expect(rows(page)).to_contain_text(names)


def test_nothing_changes_until_update(page):
    open_row(page, "Mac")
    expect(page.get_by_role("button", name="Update")).to_be_disabled()
    field(page, "Years").fill("12")
    tap(page, "Back to Dogs")
    expect(rows(page).filter(has_text="Mac")).to_contain_text("age 11")
    open_row(page, "Mac")
    field(page, "Years").fill("")
    page.get_by_role("combobox", name="Breed").select_option(label="Bouvier")
    tap(page, "Update")
    expect(rows(page).filter(has_text="Mac")).to_have_text("MacBouvier")


def test_breeds_are_added_renamed_and_deleted_in_a_sheet(page, dogs, tmp_path):
    open_row(page, "Violet")
    tap(page, "Edit Breeds")
    sheet = page.get_by_role("dialog", name="Breeds")
    field(page, "New breed").fill("Pudel")
    page.keyboard.press("Enter")
    open_row(page, "Pudel")
    expect(field(page, "Breed name")).to_have_value("Pudel")
    field(page, "Breed name").fill("Poodle")
    tap(page, "Rename")
    tap(page, "Delete Bouvier")
    expect(rows(sheet)).to_have_text(["Add", "Golden Retriever", "Labrador Retriever", "Poodle"])
    tap(page, "Done")
    page.get_by_role("combobox", name="Breed").select_option(label="Poodle")
    tap(page, "Update")
    dogs.stop()
    query = "select Breed.name from Dog join Breed on Dog.breed = Breed.rowid where Dog.name = 'Violet'"
    assert sqlite3.connect(tmp_path / "default.store").execute(query).fetchall() == [("Poodle",)]


def test_a_park_lists_its_dogs_after_a_restart(page, dogs, start, visit):
    page.get_by_role("tab", name="Parks").click()
    tap(page, "Add park")
    page.keyboard.type("Hyde Park")
    tap(page, "Add")
    page.get_by_role("tab", name="Dogs").click()
    for name in "Mac", "Kirby", "Sorcha", "Kirby":
        open_row(page, name)
        page.get_by_role("switch", name="Hyde Park").click()
        tap(page, "Update")
    dogs.stop()
    page = visit(start("Dogs").url)
    page.get_by_role("tab", name="Parks").click()
    settle(page)
    open_row(page, "Hyde Park")
    expect(rows(page)).to_have_count(2)
    expect(rows(page)).to_contain_text(["Mac", "Sorcha"])
