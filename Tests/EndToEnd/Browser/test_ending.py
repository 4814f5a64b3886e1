"""What an app does when it is told to end, and what it leaves behind."""

import contextlib
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest
from harness import field, settle, tap, tap_and_choose
from playwright.sync_api import expect
from toolchain import PRODUCTS


def entries(visit, start):
    return visit(start("Journal").url).get_by_text("Entries:").inner_text().removeprefix("Entries:").strip()


def children_of(pid):
    found = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        # A thread may end meanwhile.
        with contextlib.suppress(OSError):
            found += map(int, file.read_text().split())
    return found


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")")[1].split()[0] != "Z"
    except OSError:
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.parametrize(
    "signals",
    [[signal.SIGHUP], [signal.SIGINT] * 20, [signal.SIGTERM, signal.SIGHUP, signal.SIGTERM]],
    ids=["SIGHUP", "SIGINT again and again", "several"],
)
def test_signals_run_the_hooks_and_save_what_they_change(visit, start, signals):
    app = start("Journal")
    page = visit(app.url)
    field(page, "Draft").fill("draft")
    tap(page, "Add")
    for number in signals:
        app.process.send_signal(number)
        time.sleep(0.002)
    assert -app.process.wait(timeout=30) in signals
    lines = app.process.stdout.read().splitlines()
    assert [line for line in lines if line.startswith("window")] == [
        "window active",
        "window inactive",
        "window background",
    ]
    assert lines[-3:] == ["app background", "background task finished", "will terminate"]
    assert entries(visit, start) == "added,draft"


def test_an_app_that_quits_runs_its_hooks(visit, start):
    app = start("Journal")
    page = visit(app.url)
    field(page, "Draft").fill("draft")
    page.get_by_role("button", name="Quit").click()
    assert app.process.wait(timeout=30) == 0
    assert entries(visit, start) == "draft"


def test_a_hook_that_prints_to_a_closed_pipe_still_saves(visit, start):
    app = start("Journal")
    page = visit(app.url)
    field(page, "Draft").fill("draft")
    settle(page)
    app.process.stdout.close()
    app.process.terminate()
    assert app.process.wait(timeout=30) == -signal.SIGTERM
    assert entries(visit, start) == "draft"


def test_an_app_that_hangs_saves_and_ends(visit, start):
    app = start("Journal")
    visit(app.url).get_by_role("button", name="Add and Hang").click()
    assert "hanging\n" in app.process.stdout
    app.process.terminate()
    assert app.process.wait(timeout=30) == -signal.SIGTERM
    assert entries(visit, start) == "added"


def test_a_reload_goes_through_the_background_and_keeps_scene_storage(visit, start):
    page = visit(start("Journal").url)
    field(page, "Draft").fill("draft")
    settle(page)
    page.reload()
    expect(field(page, "Draft")).to_have_value("draft")
    expect(page.get_by_text("Entries: draft")).to_be_visible()
    expect(field(visit(page.url), "Draft")).to_have_value("")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_an_imported_file_is_private_and_goes_with_the_app(visit, start, ending):
    app = start("Journal")
    page = visit(app.url)
    tap_and_choose(page, "Import", {"name": "a b.txt", "mimeType": "text/plain", "buffer": b"mine"})
    file = Path(page.get_by_text("File: ").inner_text().removeprefix("File: "))
    folder = file.parents[1]
    assert (file.name, file.read_text(), folder.stat().st_mode & 0o777) == ("a b.txt", "mine", 0o700)
    children = children_of(app.process.pid)
    app.process.send_signal(ending)
    app.process.wait(timeout=30)

    def is_clean():
        return not folder.exists() and not any(map(is_running, children))

    assert is_clean() if ending == signal.SIGTERM else eventually(is_clean)


@pytest.mark.parametrize("is_rebuilding", [False, True])
@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_a_watcher_leaves_no_app_behind(tmp_path, ending, is_rebuilding):
    source = tmp_path / "Watched" / "Watched.swift"
    source.parent.mkdir()
    source.write_text('import SwiftUI\n@main struct Watched: App { var body: some Scene { WindowGroup { Text("") } } }')
    places = {"XDG_CACHE_HOME": str(PRODUCTS / "TestCache"), "ROOTSTOCK_DATA_DIR": str(tmp_path / "data")}
    command = [PRODUCTS / "rootstock", "run", "--watch", source.parent]
    with subprocess.Popen(command, env=os.environ | places, stdout=subprocess.PIPE, text=True) as watcher:
        assert re.search("http://", watcher.stdout.readline())
        apps = children_of(watcher.pid)
        if is_rebuilding:
            source.write_text(source.read_text() + "\nlet changed = true")
            assert eventually(lambda: children_of(watcher.pid) != apps)
        for _ in range(3):
            watcher.send_signal(ending)
        # This returns only once no app holds the pipe.
        watcher.communicate(timeout=60)
    assert apps
    assert eventually(lambda: not any(map(is_running, apps)))
