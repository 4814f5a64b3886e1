"""The Crew example, on a real store."""

import sqlite3

from harness import field, open_row, rows, settle, tap
from playwright.sync_api import expect


def users(page):
    return rows(page.locator(".split-column").first)


def test_samples_filter_and_sort(start, visit):
    page = visit(start("Crew").url)
    for _ in range(2):
        tap(page, "Add Samples")
    expect(users(page)).to_contain_text(["Ed Sheeran", "Johnny English", "Rosa Diaz", "Roy Kent"])
    expect(users(page)).to_have_count(4)
    expect(users(page).first.get_by_label("Jobs: 2")).to_be_visible()
    tap(page, "Sort")
    page.get_by_role("menuitemradio", name="Sort by Join Date").click()
    expect(users(page)).to_contain_text(["Ed Sheeran", "Rosa Diaz", "Roy Kent", "Johnny English"])
    tap(page, "Show Upcoming")
    expect(users(page)).to_have_count(2)
    expect(users(page)).to_contain_text(["Roy Kent", "Johnny English"])


def test_a_new_user_is_selected_and_deleting_one_deletes_their_jobs(start, visit, tmp_path):
    crew = start("Crew")
    page = visit(crew.url)
    tap(page, "Add Samples")
    expect(page.get_by_text("No User Selected")).to_be_visible()
    tap(page, "Add User")
    field(page, "Name").fill("Amy")
    tap(page, "Add Job")
    field(page, "Job").fill("Fly")
    expect(users(page).locator("[aria-current]")).to_contain_text("Amy")
    open_row(page, "Ed Sheeran")
    expect(field(page, "City")).to_have_value("London")
    page.get_by_role("button", name="More for Ed Sheeran").click()
    page.get_by_role("menuitem", name="Delete").click()
    expect(page.get_by_text("No User Selected")).to_be_visible()
    crew.stop()
    assert sqlite3.connect(tmp_path / "default.store").execute("select name from Job").fetchall() == [("Fly",)]
    expect(users(visit(start("Crew").url))).to_contain_text(["Amy", "Johnny English", "Rosa Diaz", "Roy Kent"])


def test_the_columns_are_a_stack_on_a_phone_and_come_back_when_it_widens(start, visit):
    page = visit(start("Crew").url, viewport={"width": 390, "height": 844})
    tap(page, "Add Samples")
    open_row(page, "Roy Kent")
    expect(page.get_by_role("button", name="Add User")).to_be_hidden()
    page.go_back()
    open_row(page, "Rosa Diaz")
    page.set_viewport_size({"width": 1280, "height": 800})
    settle(page)
    expect(page.get_by_role("button", name="Add User")).to_be_visible()
    expect(field(page, "City")).to_have_value("New York")
