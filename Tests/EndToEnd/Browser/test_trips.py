"""The Trips example, on a real store."""

import re

from harness import field, open_row, rows, settle, tap
from playwright.sync_api import expect


def test_add_edit_restart_and_delete(start, visit):
    trips = start("Trips", TZ="Europe/Rome")
    page = visit(trips.url)
    expect(page.get_by_text("No Trips Yet")).to_be_visible()
    tap(page, "Add destination")
    field(page, "Name").fill("Rome")
    field(page, "Details").fill("The Pantheon\nThe Forum")
    page.get_by_label("Date").fill("2031-05-04T09:30")
    expect(page.get_by_role("radio", name="Maybe")).to_be_checked()
    page.get_by_role("radio", name="Must").click()
    tap(page, "Back to Trips")
    expect(rows(page)).to_contain_text([re.compile("May.* 2031 .*9:30")])
    trips.stop()

    page = visit(start("Trips", TZ="Europe/Rome").url)
    open_row(page, "Rome")
    expect(field(page, "Details")).to_have_value("The Pantheon\nThe Forum")
    expect(page.get_by_label("Date")).to_have_value("2031-05-04T09:30")
    expect(page.get_by_role("radio", name="Must")).to_be_checked()
    page.go_back()
    tap(page, "Delete Rome")
    expect(page.get_by_text("No Trips Yet")).to_be_visible()


def test_by_keyboard_alone(start, visit):
    page = visit(start("Trips").url)
    for key in "Tab", "Enter":
        page.keyboard.press(key)
    settle(page)
    for _ in range(2):
        page.keyboard.press("Tab")
    page.keyboard.type("Oslo")
    for _ in range(2):
        page.keyboard.press("Tab")
    # A year is typed digit by digit, through dates that the app also accepts.
    page.keyboard.type("12242031", delay=30)
    while not page.evaluate("document.activeElement.role === 'radio'"):
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("radio", name="Meh")).to_be_checked()
    page.go_back()
    expect(rows(page)).to_contain_text([re.compile("Oslo.*December.* 2031")])
