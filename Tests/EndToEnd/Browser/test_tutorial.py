"""The tutorial, typed into a shell by someone who has the .deb and no checkout."""

import contextlib
import os
import signal
import subprocess

import pytest
from harness import field, tap
from installation import ROOT, blocks, free_ports, hiding, replacing, toolchain
from playwright.sync_api import expect

BUILD = 240_000


@pytest.fixture
def shell(installed_environment, tmp_path):
    """Starts scripts, each in a process group of its own."""
    started = []

    def start(script, hidden=(ROOT,)):
        command = [*hiding(*hidden), "bash", "-ec", script]
        options = {"cwd": tmp_path, "env": installed_environment, "text": True, "start_new_session": True}
        started.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options))
        return started[-1]

    yield start
    for process in started:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(timeout=30)


def wait_for(process, *texts):
    missing = set(texts)
    while missing:
        line = process.stdout.readline()
        assert line, f"The shell ended without printing {missing}."
        missing -= {text for text in missing if text in line}


def test_the_tutorial_ends_with_two_devices_in_sync(shell, visit, tmp_path):
    ports = dict(zip(["8001", "8002", "8080"], free_ports(3), strict=True))
    laptop, phone, cloud = (f"http://127.0.0.1:{port}" for port in ports.values())
    start, server, devices, stop = (replacing(text, ports) for text in blocks("docs/guides/tutorial.md", "sh"))

    watcher = shell(start)
    wait_for(watcher, laptop)
    page = visit(laptop)
    field(page, "New item").fill("Milk")
    field(page, "New item").press("Enter")
    expect(page.get_by_role("button", name="Milk", exact=True)).to_be_visible()
    for name, source in zip(["Item", "ContentView"], blocks("docs/guides/tutorial.md", "swift"), strict=True):
        (tmp_path / f"Groceries/{name}.swift").write_text(source)
    expect(page.get_by_text("1 × Milk")).to_be_visible(timeout=BUILD)
    os.killpg(watcher.pid, signal.SIGINT)
    watcher.communicate(timeout=30)

    rest = shell(f"{server}{devices}read -r\n{stop}wait")
    wait_for(rest, laptop, phone, cloud)
    pages = [visit(laptop), visit(phone)]
    for page in pages:
        tap(page, "Sign In…")
        field(page, "Email address").fill("me@example.com")
        page.get_by_label("Password").fill("open sesame")
        tap(page, "Sign In")
        expect(page.get_by_text("Up to date")).to_be_visible()
        tap(page, "Done")
    expect(pages[1].get_by_text("1 × Milk")).to_be_visible()
    pages[1].get_by_role("button", name="Increment").click()
    expect(pages[0].get_by_text("2 × Milk")).to_be_visible()
    rest.communicate("\n", timeout=30)

    # "dist runs on a machine without Swift", and from any folder.
    alone = shell(f"mv dist moved; ROOTSTOCK_PORT={ports['8001']} moved/Groceries", hidden=(ROOT, toolchain()))
    wait_for(alone, laptop)
    expect(visit(laptop).get_by_text("2 × Milk")).to_be_visible()
