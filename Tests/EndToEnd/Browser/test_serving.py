"""Who may reach an app, and what it says when it cannot start."""

import http.client
import os
import re
import socket
from urllib.parse import urlsplit

import pytest
from harness import launch, tap
from playwright.sync_api import expect

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


def get(app, path="/", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", app.port, timeout=10)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_pages_carry_a_strict_policy_and_load_nothing_from_elsewhere(visit, workbench):
    policy = get(workbench).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    loaded = visit(workbench.url).evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert loaded
    assert all(url.startswith(workbench.url) for url in loaded)


def test_only_local_host_names_are_answered(workbench):
    assert workbench.url.startswith("http://127.0.0.1:")
    assert get(workbench, Host=f"localhost:{workbench.port}").status == 200
    for name in "other.example", "localhost.other.example":
        assert get(workbench, Host=f"{name}:{workbench.port}").status == 403


def test_only_the_apps_own_pages_may_connect(workbench):
    accepted = get(workbench, "/window", Origin=workbench.url.rstrip("/"), **HANDSHAKE)
    assert (accepted.status, accepted.headers["Sec-WebSocket-Accept"]) == (101, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=")
    assert get(workbench, "/window", **HANDSHAKE).status == 403
    for origin in "http://other.example", "http://127.0.0.1:1", "null":
        assert get(workbench, "/window", Origin=origin, **HANDSHAKE).status == 403


@pytest.mark.parametrize("path", ["/nothing", "/symbols/..%2Fbootstrap-icons", "/pictures/0"])
def test_other_paths_are_not_found(workbench, path):
    assert get(workbench, path).status == 404


@pytest.mark.parametrize(
    "frame", [b"\x81\x82\0\0\0\0{]", b"\x81\x02{}", b"\x81\xff" + b"\xff" * 8], ids=["garbled", "unmasked", "endless"]
)
def test_a_bad_message_ends_only_its_own_connection(workbench, frame):
    authority = f"127.0.0.1:{workbench.port}"
    headers = {"Host": authority, "Origin": f"http://{authority}", **HANDSHAKE}
    lines = ["GET /window HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
    with socket.create_connection(("127.0.0.1", workbench.port), timeout=10) as connection:
        connection.sendall("\r\n".join(lines).encode() + frame)
        assert connection.makefile("rb").read().endswith(b"\x88\x00")
    assert get(workbench).status == 200


def test_a_token_is_demanded_off_loopback(visit, start):
    app = start("Workbench", ROOTSTOCK_HOST="0.0.0.0")
    assert get(app).status == 403
    assert get(app, "/?token=" + "0" * 32).status == 403
    assert get(app, "/window", Origin=f"http://127.0.0.1:{app.port}", **HANDSHAKE).status == 403
    page = visit(app.url)
    assert "token" not in page.url
    tap(page, "Counters")
    expect(page).to_have_title("Counters")


def get_as_nobody(url, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).hostname, urlsplit(url).port, timeout=10)
    # A socket belongs to the user who makes it.
    os.seteuid(65534)
    try:
        connection.connect()
    finally:
        os.seteuid(0)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can act as another account.")
@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_another_account_needs_the_token_on_loopback(visit, start, host):
    app = start("Workbench", ROOTSTOCK_HOST=host)
    query = re.search(r"\?token=\S+", app.announcement)[0]
    opening = {"Origin": app.url.rstrip("/"), **HANDSHAKE}
    assert get_as_nobody(app.url, "/").status == 403
    assert get_as_nobody(app.url, "/?token=" + "0" * 32).status == 403
    assert get_as_nobody(app.url, "/window", **opening).status == 403
    cookie = get_as_nobody(app.url, f"/{query}").headers["Set-Cookie"].split(";")[0]
    assert get_as_nobody(app.url, "/window", Cookie=cookie, **opening).status == 101

    assert app.announcement.endswith(f" is running at {app.url}\n")
    assert "token" not in app.url
    tap(visit(app.url), "Counters")
    assert visit(app.url + query).context.cookies() == []


def test_a_port_in_use_is_named(workbench, tmp_path):
    second = launch("Workbench", tmp_path, ROOTSTOCK_PORT=str(workbench.port))
    assert f"port {workbench.port}: the port is already in use" in second.communicate(timeout=20)[1]
    assert second.returncode == 1


def test_a_port_that_is_no_number_is_named(tmp_path):
    app = launch("Workbench", tmp_path, ROOTSTOCK_PORT="eighty")
    assert 'ROOTSTOCK_PORT is "eighty"' in app.communicate(timeout=20)[1]
    assert app.returncode == 1
