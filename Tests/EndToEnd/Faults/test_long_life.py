"""After many operations and connections, a process takes no more than it did halfway."""

import json
import os
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from churn import Tab
from cloud import CONTAINER, ZONE, operation
from network import Network

IS_SOAK = "ROOTSTOCK_SOAK" in os.environ
PHASES = 10 if IS_SOAK else 4
# Of each phase. There are 100 operations for each connection: a step is ten saves.
CONNECTIONS = 1_000 if IS_SOAK else 4
# A short run has not filled the allocator's arenas by halfway.
MEMORY_ALLOWANCE = 2 if IS_SOAK else 16


class Gauge:
    """Watches one process and its database."""

    def __init__(self, name, process, database, history_table):
        self.name, self.database, self.history_table = name, database, history_table
        self.folder = Path(f"/proc/{process.pid}")
        self.samples = []

    def sample(self):
        status = dict(line.split(":") for line in (self.folder / "status").read_text().splitlines())
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as connection:
            (history,) = connection.execute(f"SELECT count(*) FROM {self.history_table}").fetchone()
        self.samples.append(
            {
                "megabytes": int(status["RssAnon"].split()[0]) / 1024,
                "descriptors": len(list((self.folder / "fd").iterdir())),
                "log megabytes": Path(f"{self.database}-wal").stat().st_size / 2**20,
                "history": history,
            }
        )

    def expect_level(self):
        series = {name: [round(sample[name], 1) for sample in self.samples] for name in self.samples[0]}
        print(self.name, series)
        half = len(self.samples) // 2
        # A pool may open a few more connections to the database at any time.
        for name, allowance in ("megabytes", MEMORY_ALLOWANCE), ("descriptors", 6):
            assert min(series[name][-2:]) <= max(series[name][:half]) + allowance, (self.name, name)
        assert max(series["log megabytes"]) < 20
        assert max(series["history"]) < 300


def app_gauge(name, app):
    return Gauge(name, app.process, app.store, "_rootstock_history")


def server_gauge(server):
    return Gauge("server", server.process, server.data / "cloud.sqlite", "notifications")


def live(gauges, connect_and_work):
    for _ in range(PHASES):
        for _ in range(CONNECTIONS):
            connect_and_work()
        # What has just been closed may take a moment to go.
        time.sleep(0.2)
        for gauge in gauges:
            gauge.sample()
    for gauge in gauges:
        gauge.expect_level()


def test_an_app(start_app):
    app = start_app()

    def visit():
        tab = Tab(app)
        tab.step(10)
        assert tab.texts("steps") == ["10 steps, 0 syncs"]
        tab.socket.shutdown()

    live([app_gauge("app", app)], visit)


def test_a_syncing_pair(start_app, server):
    network = Network(urlsplit(server.url).port)
    variables = {
        "ROOTSTOCK_CLOUD_URL": network.url.rstrip("/"),
        "ROOTSTOCK_CLOUD_CONTAINER": CONTAINER,
        "ROOTSTOCK_API_TOKEN": server.api_token,
        "ROOTSTOCK_USER_TOKEN": server.user("ada"),
    }
    apps = [start_app(**variables) for _ in range(2)]
    tabs = [Tab(app) for app in apps]

    def take_a_turn():
        tabs.reverse()
        tabs[0].step(10)
        network.cut()
        for tab in tabs:
            tab.sync()
        assert tabs[0].texts("edits") == tabs[1].texts("edits") != []

    live([app_gauge("first", apps[0]), app_gauge("second", apps[1]), server_gauge(server)], take_a_turn)
    assert network.connections >= PHASES * CONNECTIONS
    network.close()


def test_a_server(server):
    ada = server.client(server.user("ada"))
    ada.change_zone("create")
    poll = urlsplit(server.subscribe(ada))
    names = [f"n{number}" for number in range(25)]
    write = {"operations": [operation("forceUpdate", name, text="x" * 200) for name in names]}
    lookup = {"records": [{"recordName": name} for name in names]}
    query = {"query": {"recordType": "Note"}}
    calls = [("modify", write), ("lookup", lookup), ("query", query), ("changes", {})]
    ada.call("records/modify", zoneID=ZONE, **write)

    def call(endpoint, body):
        with closing(HTTPConnection(poll.netloc, timeout=60)) as connection:
            target = f"{urlsplit(ada.base).path}/records/{endpoint}?{urlencode(ada.params)}"
            connection.request("POST", target, json.dumps(body | {"zoneID": ZONE}))
            return connection.getresponse().read().count(b'"recordType"')

    def visit():
        """Four requests at once, of 25 records each, and a long poll that is abandoned."""
        with socket.create_connection((poll.hostname, poll.port)) as abandoned:
            abandoned.sendall(f"GET {poll.path}?{poll.query} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            assert list(pool.map(lambda arguments: call(*arguments), calls)) == [25] * 4

    with ThreadPoolExecutor(4) as pool:
        live([server_gauge(server)], visit)
