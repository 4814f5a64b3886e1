"""A user's room in the private database."""

import socket
import time
from urllib.parse import urlsplit

import pytest
import requests
from cloud import ZONE, codes, operation


@pytest.fixture
def limited(server, token, ada):
    """Ada's database with room for 10 KB, after a restart that does not repeat the option."""
    for options in ("--quota", "10KB"), ():
        server.stop()
        server.options = options
        server.start()
    return server.client(token)


def note(name, kilobytes):
    return operation("forceReplace", name, text="x" * kilobytes * 1000)


def test_growth_stops_at_the_quota_and_shrinking_works(server, token, limited):
    results = limited.modify(note("a", 6), note("b", 6), note("c", 3), zoneID=ZONE, atomic=False)
    assert codes(results) == ["ok", "QUOTA_EXCEEDED", "ok"]
    assert codes(limited.modify(note("elsewhere", 2))) == ["QUOTA_EXCEEDED"]
    assert codes(server.client(token, "public").modify(note("n", 20))) == ["ok"]
    assert codes(server.client(server.user("bob")).modify(note("n", 9))) == ["ok"]
    assert codes(limited.modify(note("b", 6), operation("forceDelete", "a"), zoneID=ZONE)) == ["ok", "ok"]

    server.stop()
    server.options = ("--quota", "1KB")
    server.start()
    ada = server.client(token)
    results = ada.modify(note("b", 5), operation("forceDelete", "c"), note("d", 0), zoneID=ZONE, atomic=False)
    assert codes(results) == ["ok", "ok", "QUOTA_EXCEEDED"]
    ada.change_zone("delete")
    assert codes(ada.modify(note("d", 0))) == ["ok"]


def test_assets_count_until_they_are_freed(limited):
    asset = limited.upload(bytes(8000), zoneID=ZONE).json()["singleFile"]
    assert codes(limited.modify(operation("create", "n", file=("ASSETID", asset)), zoneID=ZONE)) == ["ok"]
    refused = limited.upload(bytes(8000), zoneID=ZONE)
    assert (refused.status_code, refused.json()["serverErrorCode"]) == (413, "QUOTA_EXCEEDED")
    limited.modify(operation("forceDelete", "n"), zoneID=ZONE)
    assert limited.upload(bytes(10_240), zoneID=ZONE).status_code == 200
    assert limited.upload(bytes(1), zoneID=ZONE).status_code == 413


def test_an_upload_that_breaks_off_gives_its_room_back(server, token, ada):
    server.stop()
    server.options = ("--quota", "2MB")
    server.start()
    ada = server.client(token)

    def parts():
        yield bytes(1_900_000)
        raise InterruptedError

    with pytest.raises(requests.ConnectionError):
        ada.upload(parts())
    time.sleep(0.5)
    assert any(ada.upload(bytes(1_900_000)).ok or time.sleep(0.5) for _ in range(10))


def test_a_hang_up_that_arrives_with_the_last_bytes_is_noticed(server, ada):
    url = urlsplit(ada.call("assets/upload", tokens=[{"recordType": "Note", "fieldName": "file"}])["tokens"][0]["url"])
    with socket.create_connection((url.hostname, url.port), timeout=5) as client:
        client.sendall(
            f"POST {url.path}?{url.query} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n".encode()
        )
        time.sleep(0.2)
        # The server would keep this upload, and the room that it has taken, until the connection times out.
        client.send(b"part", socket.MSG_MORE)
        client.shutdown(socket.SHUT_WR)
        assert client.recv(1) == b""


def test_a_wrong_size_is_refused(server):
    assert "such as 500MB" in server.run("serve", "--quota", "lots", succeeds=False)
