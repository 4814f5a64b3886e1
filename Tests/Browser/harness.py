"""Starts apps, and stands between them and the browser as a slow or broken network."""

import contextlib
import os
import queue
import re
import socket
import subprocess
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page, expect

PRODUCTS = Path(__file__).parents[2] / ".build" / "debug"


def launch(product: str, data: Path, **variables: str) -> subprocess.Popen[str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ROOTSTOCK_")}
    environment = inherited | {"ROOTSTOCK_DATA_DIR": str(data)} | variables
    return subprocess.Popen(
        [PRODUCTS / product], env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


class App:
    """A running app, at the address that it printed."""

    def __init__(self, product: str, data: Path, **variables: str) -> None:
        self.process = launch(product, data, **variables)
        address = re.search(r"http://\S+", self.process.stdout.readline())
        assert address, self.process.stderr.read()
        self.url = address[0]
        self.port = urlsplit(self.url).port
        self.errors = ""

    def stop(self) -> None:
        """Sends SIGTERM, waits, and keeps what the app wrote to standard error."""
        if self.process.returncode is None:
            self.process.terminate()
            self.errors = self.process.communicate(timeout=20)[1]


class Network:
    """A TCP relay to an app that can delay, hold back and cut its traffic."""

    def __init__(self, app: App) -> None:
        self.latency = 0.0
        self.to_app = threading.Event()
        self.to_browser = threading.Event()
        self.release()
        self._app_port = app.port
        self._sockets: list[socket.socket] = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def hold(self) -> None:
        self.to_app.clear()
        self.to_browser.clear()

    def release(self) -> None:
        self.to_app.set()
        self.to_browser.set()

    def cut(self) -> None:
        """Breaks every open connection, losing whatever was on its way."""
        sockets, self._sockets = self._sockets, []
        for end in sockets:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()
        self.release()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                app = socket.create_connection(("127.0.0.1", self._app_port))
                self._sockets += [browser, app]
                for source, sink, gate in (browser, app, self.to_app), (app, browser, self.to_browser):
                    line: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()
                    threading.Thread(target=self._read, args=(source, line), daemon=True).start()
                    threading.Thread(target=self._write, args=(line, sink, gate), daemon=True).start()

    def _read(self, source: socket.socket, line: queue.SimpleQueue[tuple[float, bytes]]) -> None:
        with contextlib.suppress(OSError):
            while chunk := source.recv(65536):
                line.put((time.monotonic() + self.latency, chunk))
        line.put((0, b""))

    @staticmethod
    def _write(line: queue.SimpleQueue[tuple[float, bytes]], sink: socket.socket, gate: threading.Event) -> None:
        with contextlib.suppress(OSError):
            for due, chunk in iter(line.get, (0, b"")):
                time.sleep(max(0, due - time.monotonic()))
                gate.wait()
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_RDWR)


def settle(page: Page) -> None:
    """Waits until the app has answered every event of the page."""
    expect(page.locator("html")).to_have_attribute("data-state", "idle")


def tap(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def field(page: Page, name: str) -> Locator:
    return page.get_by_role("textbox", name=name, exact=True)


def rows(page: Page) -> Locator:
    return page.get_by_role("listitem")


def open_row(page: Page, text: str) -> None:
    rows(page).filter(has_text=text).get_by_role("button").first.click()
    settle(page)


def serious_findings(page: Page) -> list[str]:
    """What axe-core finds seriously wrong with the page, once nothing on it is still fading in."""
    settle(page)
    page.wait_for_function(
        "() => document.getAnimations().every((one) => one.effect.getComputedTiming().endTime === Infinity)"
    )
    return [
        f"{violation['id']}: {node['html']} {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
