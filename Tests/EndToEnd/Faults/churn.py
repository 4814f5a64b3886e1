"""Runs the Churn app, and plays its tabs without a browser."""

import json
import re
import socket
import subprocess
from pathlib import Path
from typing import Any

import websocket
from cloud import ROOTSTOCK


class Churn:
    def __init__(self, folder: Path, variables: dict[str, str]) -> None:
        self.store = folder / "default.store"
        environment = variables | {"ROOTSTOCK_DATA_DIR": str(folder)}
        self.process = subprocess.Popen(
            [ROOTSTOCK.parent / "Churn"], env=environment, stdout=subprocess.PIPE, text=True
        )
        self.port = int(re.findall(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())[0])

    def connect(self) -> websocket.WebSocket:
        # With a socket of our own, no proxy variable can lead elsewhere.
        own = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        own.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return websocket.create_connection(f"ws://127.0.0.1:{self.port}/window", socket=own, skip_utf8_validation=True)

    def stop(self) -> None:
        self.process.terminate()
        assert self.process.communicate(timeout=60)[0] == ""


class Tab:
    def __init__(self, app: Churn) -> None:
        self.socket = app.connect()
        self.elements: dict[int, dict[str, Any]] = {}
        self.sent = self.acknowledged = self.syncs = 0
        self.read()
        self.step_button, self.sync_button = (
            int(element["attributes"]["data-activate"])
            for element in self.elements.values()
            if "data-activate" in element["attributes"]
        )

    def read(self) -> None:
        message = json.loads(self.socket.recv())
        self.acknowledged = message["acknowledged"]
        self.elements |= {element["id"]: element for element in message["patch"]["elements"]}
        for removed in message["patch"]["removed"]:
            self.elements.pop(removed, None)

    def texts(self, word: str) -> list[str]:
        return sorted(element["text"] for element in self.elements.values() if word in element.get("text", ""))

    def press(self, button: int, times: int) -> None:
        for _ in range(times):
            self.sent += 1
            self.socket.send(json.dumps({"kind": "activate", "target": button, "sequence": self.sent}))
        while self.acknowledged < self.sent:
            self.read()

    def step(self, times: int) -> None:
        self.press(self.step_button, times)

    def sync(self) -> None:
        self.syncs += 1
        self.press(self.sync_button, 1)
        while not self.texts(f" {self.syncs:,} syncs"):
            self.read()
