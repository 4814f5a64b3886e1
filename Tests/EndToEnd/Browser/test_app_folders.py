"""Apps that `rootstock` builds from a folder, as a browser sees them."""

import os
import re
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from harness import PRODUCTS, tap
from playwright.sync_api import expect
from toolchain import ROOT

GUIDE = ROOT / "Tests/Apps/Field Guide"
BUILD = 120_000


@pytest.fixture
def serve(tmp_path: Path) -> Iterator[Callable[..., str]]:
    """Starts `rootstock`, and returns the address that it prints."""
    processes = []

    def start(*words: object, **variables: str) -> str:
        places = {"XDG_CACHE_HOME": str(PRODUCTS / "TestCache"), "ROOTSTOCK_DATA_DIR": str(tmp_path / "data")}
        environment = os.environ | places | {"LANGUAGE": "en"} | variables
        processes.append(
            subprocess.Popen([PRODUCTS / "rootstock", *words], env=environment, stdout=subprocess.PIPE, text=True)
        )
        address = re.search(r"http://\S+", processes[-1].stdout.readline())
        assert address
        return address[0]

    yield start
    for process in processes:
        process.terminate()
        # This returns only once no child holds the pipe.
        process.communicate(timeout=30)


def test_watching_follows_saves_and_shows_errors(serve, visit, tmp_path):
    folder = tmp_path / "My Notes"
    subprocess.run([PRODUCTS / "rootstock", "new", folder], check=True)
    page = visit(serve("run", "--watch", folder, "--swift-version", "6"))
    page.get_by_role("textbox").fill("Milk")
    page.get_by_role("textbox").press("Enter")
    tap(page, "Milk")

    view = folder / "ContentView.swift"
    source = view.read_text()
    view.write_text(source.replace(".onSubmit(add)", ".onSubmit(ad)"))
    expect(page.get_by_text("ContentView.swift:13")).to_be_visible(timeout=BUILD)
    view.write_text(source.replace('"My Notes"', '"Shopping"'))
    expect(page.get_by_role("heading", name="Shopping")).to_be_visible(timeout=BUILD)
    expect(page.get_by_role("button", name="Milk", exact=True)).to_be_visible()


def test_text_and_assets_reach_the_page(serve, visit):
    page = visit(serve("run", GUIDE), color_scheme="light")
    expect(page.get_by_text("Heron")).to_have_css("font-weight", "700")
    expect(page.get_by_text("Heron")).to_have_css("color", "color(srgb 0 0.4 0)")
    expect(page.get_by_text("Extinct")).to_have_css("text-decoration-line", "line-through")
    expect(page.get_by_role("link")).to_have_count(1)
    expect(page.get_by_role("link", name="atlas")).to_have_css("color", "color(srgb 0.6 0 0.6)")
    expect(page.get_by_role("button", name="Count")).to_have_css("color", "color(srgb 0 0 1)")
    expect(page.get_by_role("img", name="Feather")).to_have_js_property("naturalWidth", 40)
    expect(page.get_by_text("1 bird", exact=True)).to_be_visible()
    page.emulate_media(color_scheme="dark")
    expect(page.get_by_text("Heron")).to_have_css("color", "color(srgb 0.4 1 0.4)")


def test_strings_are_translated(serve, visit):
    page = visit(serve("run", GUIDE, LANGUAGE="de_CH"))
    expect(page.get_by_text("ein Vogel")).to_be_visible()
    tap(page, "Zählen")
    expect(page.get_by_text("2 Vögel")).to_be_visible()


def test_timers_notifications_and_the_clipboard_work(serve, visit):
    page = visit(serve("run", GUIDE), permissions=["clipboard-read", "clipboard-write"])
    tap(page, "Remind")
    expect(page.get_by_role("alert")).to_have_text("<b>Dusk</b>Look up")
    expect(page.get_by_text("2 birds")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "Ardea"


def test_a_photo_is_asked_for_in_a_sheet(serve, visit):
    page = visit(serve("run", GUIDE))
    tap(page, "Add Photo")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": page.screenshot()}
    )
    expect(page.get_by_role("img", name="Snapshot")).to_have_js_property("naturalWidth", page.viewport_size["width"])
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_every_preview_is_served(serve, visit):
    page = visit(serve("preview", GUIDE, "--swift-version", "6", "--default-isolation", "MainActor"))
    expect(page.get_by_role("option")).to_have_text(["FieldGuide: 1", "FieldGuide: Tally", "FieldGuide: Old"])
    page.get_by_role("combobox").select_option(label="FieldGuide: Tally")
    tap(page, "Tally 5")
    expect(page.get_by_role("button", name="Tally 6")).to_be_visible()
