"""Past a limit comes a quick, clear refusal, and others are still served."""

import json
import os
import resource
import socket
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from cloud import ZONE, codes, operation

sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def connect(server, source="127.0.0.1"):
    """A connection from one of the loopback addresses."""
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=20, source_address=(source, 0))
    connection.connect()
    return closing(connection)


def health(connection):
    connection.request("GET", "/health")
    response = connection.getresponse()
    return response.status, json.loads(response.read()).get("serverErrorCode")


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def target(client, endpoint):
    return f"{urlsplit(client.base).path}/{endpoint}?{urlencode(client.params)}"


@sqlite_only
def test_connections_are_limited_for_one_address_and_for_all(server, ada):
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (528, 528))

    def fill(stack, source):
        """Opens connections until one is refused, and returns how many were served."""
        for count in range(528):
            answer = health(stack.enter_context(connect(server, source)))
            if answer != (200, None):
                assert answer == (503, "TRY_AGAIN_LATER")
                return count
        raise AssertionError

    with ExitStack() as stack:
        idle_files = len(os.listdir(f"/proc/{server.process.pid}/fd"))
        first = fill(stack, "127.0.0.2")
        assert first == 300
        assert first + fill(stack, "127.0.0.3") == 400 - idle_files > first
        assert codes(ada.modify(operation("create", "n"))) == ["ok"]

    def has_room():
        with connect(server, "127.0.0.2") as connection:
            return health(connection)[0] == 200

    eventually(has_room)


@sqlite_only
def test_large_bodies_under_way_are_limited_for_one_address(server, ada):
    padded = b"{}" + b" " * (2 << 20)

    def large_request(source):
        with connect(server, source) as connection:
            connection.request("POST", target(ada, "zones/list"), padded)
            return connection.getresponse().status

    with ExitStack() as stack:
        for _ in range(16):
            stalled = stack.enter_context(connect(server))
            stalled.putrequest("POST", target(ada, "zones/list"))
            stalled.putheader("Content-Length", 16 << 20)
            stalled.endheaders(bytes((16 << 20) - 1))
        # A probe that took its room first would have one of the others refused.
        eventually(lambda: unread_bytes(server) == 0)
        assert (large_request("127.0.0.1"), large_request("127.0.0.2")) == (503, 200)
        assert codes(ada.modify(operation("create", "n"))) == ["ok"]
    eventually(lambda: large_request("127.0.0.1") == 200)


def unread_bytes(server):
    """What waits in the kernel on its way to or from the server."""
    port = f":{urlsplit(server.url).port:04X}"
    with open(f"/proc/{server.process.pid}/net/tcp") as table:
        sockets = [line.split() for line in table]
    own = [fields for fields in sockets if fields[1].endswith(port) or fields[2].endswith(port)]
    return sum(int(count, 16) for fields in own for count in fields[4].split(":"))


@sqlite_only
def test_a_caller_over_the_rate_is_throttled_alone_and_briefly(server, token):
    assert "above 0" in server.run("serve", "--rate", "0", succeeds=False)
    server.stop()
    server.options = ("--rate", "3")
    server.start()
    ada, bob = server.client(token), server.client(server.user("bob"))
    for endpoint, body in ("zones/list", {}), ("records/modify", {"operations": [operation("forceUpdate", "n")]}):
        refused = next(answer for answer in (ada.send(endpoint, json=body) for _ in range(100)) if not answer.ok)
        assert (refused.status_code, refused.json()["serverErrorCode"]) == (429, "THROTTLED")
        assert bob.send(endpoint, json=body).ok
        time.sleep(int(refused.headers["Retry-After"]))
        assert ada.send(endpoint, json=body).ok


@sqlite_only
def test_json_may_be_nested_500_deep(ada):
    def nested(depth):
        return ada.send("records/modify", data='{"operations": [], "extra": ' + "[" * depth + "]" * depth + "}")

    assert nested(500).ok
    assert "nested too deeply" in nested(600).json()["reason"]


def test_stalled_clients_do_not_hold_up_others(server, ada):
    content = os.urandom(12 << 20)
    asset = ada.upload(content, zoneID=ZONE).json()["singleFile"]
    saved = ada.modify(operation("create", "n", file=("ASSETID", asset)), zoneID=ZONE)[0]
    download = saved["fields"]["file"]["value"]["downloadURL"]
    upload = ada.call("assets/upload", tokens=[{"recordType": "Note", "fieldName": "file"}])["tokens"][0]["url"]
    beginnings = [
        "POST /database",
        f"POST {target(ada, 'records/modify')} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{{",
        f"POST {upload.removeprefix(server.url)} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999\r\n\r\n"
        + "x" * 200_000,
        f"GET {download.removeprefix(server.url)} HTTP/1.1\r\nHost: localhost\r\n\r\n",
    ]
    with ExitStack() as stack:
        # Of each kind, more than the server has threads for connections.
        for beginning in beginnings * 24:
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(server.url).port)))
            stalled.sendall(beginning.encode())
        assert codes(ada.modify(operation("create", "m"), zoneID=ZONE) + ada.lookup("n", zoneID=ZONE)) == ["ok"] * 2
        assert ada.session.get(download, timeout=60).content == content
    assert codes(ada.modify(operation("forceDelete", "n"), zoneID=ZONE)) == ["ok"]


@sqlite_only
def test_clients_that_trickle_do_not_hold_up_others(server, ada):
    request = f"POST {target(ada, 'zones/list')} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{{}}"
    with ExitStack() as stack:
        address = "127.0.0.1", urlsplit(server.url).port
        slow = [stack.enter_context(socket.create_connection(address, timeout=20)) for _ in range(64)]
        for position, byte in enumerate(request.encode()):
            for connection in slow:
                connection.sendall(bytes([byte]))
            if position % 32 == 0:
                assert codes(ada.modify(operation("create", f"n{position}"))) == ["ok"]
        assert {connection.recv(12) for connection in slow} == {b"HTTP/1.1 200"}


@sqlite_only
def test_what_is_far_past_a_limit_is_refused_under_a_cap_on_memory_and_time(server, ada):
    def filters(count):
        one = {"fieldName": "n", "comparator": "EQUALS", "fieldValue": {"value": 1}}
        return {"query": {"recordType": "Note", "filterBy": [one] * count}}

    assert codes(ada.modify(operation("create", "n", n=1))) == ["ok"]
    with open(f"/proc/{server.process.pid}/status") as status:
        used = next(int(line.split()[1]) << 10 for line in status if line.startswith("VmData"))
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (used + (400 << 20),) * 2)
    resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (60, 60))

    attempts = {
        "16 MB": ada.send("records/modify", data=b" " * (100 << 20)),
        "nested too deeply": ada.send("records/modify", data='{"operations": ' + "[" * (15 << 20)),
        "at most 400": ada.send("records/lookup", json={"records": [{"recordName": "n"}] * 20_000}),
        "5000 filters and sorts": ada.send("records/query", json=filters(5_000)),
        "50 MB": ada.upload(bytes(120 << 20)),
    }
    for cause, answer in attempts.items():
        assert answer.status_code in (400, 413), cause
        assert cause in answer.json()["reason"]
    assert len(ada.call("records/query", **filters(400))["records"]) == 1


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_downloads_that_wait_for_the_storage_hold_up_nobody(server, ada, cluster):
    asset = ada.upload(b"photo").json()["singleFile"]
    saved = ada.modify(operation("create", "n", file=("ASSETID", asset)))[0]
    path = saved["fields"]["file"]["value"]["downloadURL"].removeprefix(server.url)
    with ExitStack() as stack:
        with cluster.locking(server.database, "rootstock.asset_parts"):
            download = stack.enter_context(connect(server))
            download.request("GET", path)
            response = download.getresponse()
            # Some of these share the download's thread.
            assert {health(stack.enter_context(connect(server))) for _ in range(64)} == {(200, None)}
        assert response.read() == b"photo"
