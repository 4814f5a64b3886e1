"""What an app takes from its environment and its browser. Journal is built by SwiftPM, so nothing adapts its source."""

import http.server
import os
import plistlib
import shutil
import subprocess
import threading

import pytest
from harness import settle, tap, tap_and_choose
from playwright.sync_api import expect
from toolchain import PRODUCTS, ROOT

UNCHOSEN = {"TZ": "", "LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "C.UTF-8"}
IN_BERLIN = {"locale": "de-DE", "timezone_id": "Europe/Berlin"}
IN_CALIFORNIA = {"locale": "en-US", "timezone_id": "America/Los_Angeles"}


@pytest.fixture
def ask(tmp_path):
    def run(*words, **variables):
        environment = {"ROOTSTOCK_DATA_DIR": str(tmp_path), "TZ": "UTC"} | variables
        output = subprocess.check_output([PRODUCTS / "Journal", *words], env=environment, text=True, timeout=60)
        return output.replace("\xa0", " ").splitlines()

    return run


@pytest.mark.parametrize(
    ("variables", "lines"),
    [
        ({}, ['en_US en_US ["en-US"]', "3/4/2026", "March 4, 2026", "$12.50", "1.25", "1", "äz"]),
        (
            {"LANG": "en_US.UTF-8", "LC_ALL": "de_DE.UTF-8"},
            ['de_DE de_DE ["de-DE"]', "4.3.2026", "4. März 2026", "12,50 €", "1250.0", "2", "äz"],
        ),
        (
            {"LANG": "en_GB.UTF-8", "LANGUAGE": "cy:en"},
            ['en_GB en_GB ["cy", "en"]', "04/03/2026", "4 March 2026", "£12.50", "1.25", "2", "äz"],
        ),
        ({"LANGUAGE": "da"}, ['da_DK da_DK ["da"]', "4.3.2026", "4. marts 2026", "12,50 kr.", "1250.0", "2", "zä"]),
    ],
)
def test_foundation_follows_the_environment_in_any_file(ask, variables, lines):
    assert ask("formats", **variables) == lines


def test_the_shared_frameworks_of_a_watched_app_do_so_too(ask, tmp_path):
    project = tmp_path / "Formats"
    project.mkdir()
    shutil.copy(ROOT / "Tests/Apps/Journal/Plain.swift", project)
    (project / "main.swift").write_text('print(answer(to: ["formats"]).joined(separator: "|"))')
    variables = {"LC_ALL": "de_DE", "LANGUAGE": "", "TZ": "UTC", "ROOTSTOCK_DATA_DIR": str(tmp_path / "data")}
    environment = os.environ | variables | {"XDG_CACHE_HOME": str(PRODUCTS / "TestCache")}
    command = [PRODUCTS / "rootstock", "run", "--watch", project]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as watcher:
        line = watcher.stdout.readline()
        watcher.terminate()
    assert line.strip().replace("\xa0", " ").split("|") == ask("formats", **variables)


@pytest.mark.parametrize("language", ["en_US", "de_DE", "ar_SA"])
def test_what_takes_no_locale_keeps_its_decimal_point(ask, language):
    assert ask("fixed", LANG=language) == ["1.5"] * 10


def test_any_file_has_the_apps_user_defaults(ask, tmp_path):
    assert [ask("count"), ask("count")] == [["1"], ["2"]]
    assert (tmp_path / "defaults.plist").exists()


def test_what_linuxs_own_user_defaults_held_is_taken_over_once(ask, tmp_path):
    (tmp_path / "Journal.plist").write_bytes(plistlib.dumps({"count": 41}))
    assert ask("count", XDG_CONFIG_HOME=str(tmp_path)) == ["42"]
    (tmp_path / "defaults.plist").unlink()
    assert ask("count", XDG_CONFIG_HOME=str(tmp_path)) == ["1"]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en_US", ["3.107 miles", "2 kilograms", "3 joules", "1.5 MB", "2.50", "Béla Bartók"]),
        ("ru_RU", ["5 километров", "2 килограмма", "3 джоуля", "1,5 МБ", "2,50", "Béla Bartók"]),
        ("hu_HU", ["5 kilométer", "2 kilogramm", "3 joule", "1,5 MB", "2,50", "Bartók Béla"]),
    ],
)
def test_units_numbers_and_names_are_the_languages(ask, language, lines):
    assert ask("words", LANG=language) == lines


@pytest.mark.parametrize(("is_journal", "line"), [(True, "info: <private> is 36\n"), (False, "info: Ada is 36\n")])
def test_the_systems_log_gets_no_unmarked_text(tmp_path, is_journal, line):
    with (tmp_path / "log").open("w") as log:
        stream = os.stat(log.name if is_journal else tmp_path)
        environment = {"ROOTSTOCK_DATA_DIR": str(tmp_path), "JOURNAL_STREAM": f"{stream.st_dev}:{stream.st_ino}"}
        subprocess.run([PRODUCTS / "Journal", "log"], env=environment, stderr=log, check=True, timeout=60)
    assert (tmp_path / "log").read_text() == line


def test_every_notification_that_came_without_a_tab_shows_in_turn(visit, start):
    app = start("Journal", REMINDS="1")
    assert "reminded\n" in app.process.stdout
    banner = visit(app.url).get_by_role("alert")
    titles = set()
    for _ in range(12):
        titles.add(banner.inner_text())
        banner.click()
    assert titles == {f"Reminder {number}" for number in range(1, 13)}


def test_the_browser_gives_the_time_zone_and_the_language(visit, start, ask):
    app = start("Journal", **UNCHOSEN)
    first = visit(app.url, **IN_CALIFORNIA)
    expect(first.get_by_text("Due: March 4, hour 17")).to_be_visible()
    first.locator("input[type=datetime-local]").fill("2026-03-10T09:00")
    first.keyboard.press("Tab")
    expect(first.get_by_text("Stored: 2026-03-10T16:00:00Z")).to_be_visible()

    expect(visit(app.url, **IN_BERLIN).get_by_text("Due: 5. März, hour 2")).to_be_visible()
    expect(first.get_by_text("Due: 10. März, hour 17")).to_be_visible()
    # The next start knows the language before any tab opens.
    assert ask("formats")[0] == 'de_DE de_DE ["de-DE"]'


@pytest.mark.parametrize(
    ("variables", "text"), [({"TZ": "Asia/Tokyo"}, "5. März, hour 10"), ({"LANG": "fr_FR.UTF-8"}, "5 mars, hour 2")]
)
def test_the_environment_comes_before_the_browser(visit, start, variables, text):
    page = visit(start("Journal", **UNCHOSEN | variables).url, **IN_BERLIN)
    expect(page.get_by_text(f"Due: {text}")).to_be_visible()


@pytest.fixture
def server():
    """Answers with the target that it was asked for, which is a whole address if it is used as a proxy."""

    class Echo(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(self.path.encode())

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Echo) as echo:
        threading.Thread(target=echo.serve_forever).start()
        yield echo.server_port
        echo.shutdown()


@pytest.mark.parametrize("exemptions", [{}, {"no_proxy": "example.com"}, {"NO_PROXY": "example.com"}])
@pytest.mark.parametrize("variable", ["http_proxy", "ALL_PROXY"])
def test_loopback_never_goes_through_a_proxy(ask, server, variable, exemptions):
    urls = [f"http://{host}:{server}/secret" for host in ("127.0.0.1", "localhost")]
    assert ask(*urls, **{variable: f"http://127.0.0.1:{server}"}, **exemptions) == ["/secret"] * 2


def test_a_heic_photo_shows_in_a_browser_that_cannot_read_it(visit, start):
    page = visit(start("Journal").url)
    tap_and_choose(page, "Import", ROOT / "Tests/Apps/Journal/photo.heic")
    expect(page.get_by_role("img", name="Imported")).to_have_js_property("naturalWidth", 120)


def test_only_the_view_that_fits_appears_and_any_row_is_reached(visit, start):
    page = visit(start("Journal").url)
    tap(page, "Pages")
    expect(page.get_by_text("Shown:")).to_have_text("Shown: narrow")
    tap(page, "Far")
    settle(page)
    expect(page.get_by_text("Page 4000")).to_be_in_viewport()
