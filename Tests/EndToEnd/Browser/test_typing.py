"""Typing never loses a character, the caret or a composition."""

import pytest
from harness import settle, tap
from playwright.sync_api import expect


@pytest.fixture
def page(visit, network):
    page = visit(network.url)
    tap(page, "Typing")
    page.get_by_role("textbox", name="Text").click()
    return page


def caret(page):
    return page.evaluate("document.activeElement.selectionStart")


@pytest.mark.parametrize("latency", [0, 0.03, 0.3])
def test_typing_in_the_middle_keeps_every_character_and_the_caret(page, network, latency):
    network.latency = latency
    page.keyboard.type("The fox", delay=20)
    for _ in "fox":
        page.keyboard.press("ArrowLeft")
    page.keyboard.type("quick brown, rather nimble ", delay=25)
    settle(page)
    expect(page.get_by_role("textbox", name="Text")).to_have_value("The quick brown, rather nimble fox")
    expect(page.get_by_text("Echo:")).to_have_text("Echo: The quick brown, rather nimble fox")
    assert caret(page) == len("The quick brown, rather nimble ")


@pytest.mark.parametrize("latency", [0, 0.2])
def test_a_composition_survives_patches(page, network, latency):
    network.latency = latency
    ime = page.context.new_cdp_session(page)
    for partial in ["n", "に", "にほ", "にほん"]:
        ime.send("Input.imeSetComposition", {"text": partial, "selectionStart": 1, "selectionEnd": 1})
        settle(page)
    ime.send("Input.insertText", {"text": "日本"})
    expect(page.get_by_text("Echo:")).to_have_text("Echo: 日本")
    expect(page.get_by_role("textbox", name="Text")).to_have_value("日本")


def test_a_binding_that_rewrites_waits_for_the_end_of_a_composition(page):
    code = page.get_by_role("textbox", name="Code")
    code.click()
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "e", "selectionStart": 1, "selectionEnd": 1})
    settle(page)
    expect(code).to_have_value("e")
    ime.send("Input.insertText", {"text": "é"})
    expect(code).to_have_value("É")


def test_a_binding_may_rewrite_and_refuse_without_moving_the_caret(page):
    code = page.get_by_role("textbox", name="Code")
    code.press_sequentially("ad")
    page.keyboard.press("ArrowLeft")
    for key in "b1c":
        page.keyboard.type(key)
        settle(page)
    expect(code).to_have_value("ABCD")
    assert caret(page) == 3


def test_the_app_can_read_and_replace_the_text(page):
    page.keyboard.type("done\n")
    expect(page.get_by_text("Submitted:")).to_have_text("Submitted: done")
    tap(page, "Clear")
    expect(page.get_by_role("textbox", name="Text")).to_have_value("")


def test_a_field_keeps_the_focus_when_its_row_moves(visit, workbench):
    typist, other = visit(workbench.url), visit(workbench.url)
    for page in typist, other:
        tap(page, "Rows")
    note = typist.get_by_role("textbox", name="Note on Damson")
    note.press_sequentially("sh")
    tap(other, "Reverse")
    expect(typist.get_by_role("textbox").first).to_have_accessible_name("Note on Damson")
    typist.keyboard.type("arp")
    expect(note).to_have_value("sharp")
