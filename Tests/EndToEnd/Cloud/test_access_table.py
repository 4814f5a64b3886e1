"""Every route of the server, against every kind of caller."""

import dataclasses
import re

from cloud import CONTAINER, ZONE, invitation, local_session, operation, share
from signing import Signer, openssl
from toolchain import ROOT

SOURCES = ROOT / "Sources/Serving/RootstockServer/HTTP"
SECRET = "meet at noon"

# The status of a request, or of its one item. "+" is a success that shows something of the owner's, and "-" any other.
# The owner calls the private database, and the others the shared one. No other pairing may reach the owner's zone.
CALLERS = "                 nobody app owner other invited reader writer removed revoked foreign key"
OWNERS_ZONE = """
    records/lookup          401    421 +     404   404     +      +      404     421     421     403
    records/query           401    421 +     404   404     +      +      404     421     421     403
    records/changes         401    421 +     404   404     +      +      404     421     421     403
    records/modify          401    421 +     404   404     403    +      404     421     421     403
    records/resolve         401    421 +     403   +       +      +      403     421     421     403
    changes/zone            401    421 +     404   404     +      +      404     421     421     403
    changes/database        401    421 +     -     -       +      +      -       421     421     403
    zones/changes           401    421 +     -     -       +      +      -       421     421     403
    zones/list              401    421 +     -     -       +      +      -       421     421     403
    zones/lookup            401    421 +     404   404     +      +      404     421     421     403
    zones/modify            401    421 +     400   400     400    400    400     421     421     403
    assets/upload           401    421 -     404   404     403    -      404     421     421     403
    assets/rereference      401    421 -     404   404     -      -      404     421     421     403
    subscriptions/list      401    421 +     -     -       -      -      -       421     421     403
    subscriptions/lookup    401    421 +     404   404     404    404    404     421     421     403
    subscriptions/modify    401    421 +     404   404     +      +      404     421     421     403
    users/caller            401    421 -     -     -       -      -      -       421     421     403
    users/current           401    421 -     -     -       -      -      -       421     421     403
    users/discover          401    421 -     -     -       -      -      -       421     421     403
    users/lookup/email      401    421 -     -     -       -      -      -       421     421     403
    users/lookup/id         401    421 -     -     -       -      -      -       421     421     403
    tokens/create           401    421 -     -     -       -      -      -       421     421     -
    tokens/register         401    421 -     404   404     404    404    404     421     421     404
    records/accept          401    421 +     403   +       +      +      403     421     421     403
"""
# This ends the caller's token, so it comes last.
SIGNING_OUT = """
    users/signout           401    421 -     -     -       -      -      -       421     421     403
"""
# A record that the owner made in the public database, under the usual roles.
PUBLIC_RECORD = """
    records/lookup          401    +   +     +     +       +      +      +       421     421     +
    records/query           401    +   +     +     +       +      +      +       421     421     +
    records/modify          401    421 +     403   403     403    403    403     421     421     403
    assets/upload           401    421 -     -     -       -      -      -       421     421     -
    assets/rereference      401    -   -     -     -       -      -      -       421     421     -
    users/discover          401    421 -     -     -       -      -      -       421     421     403
"""
# These take no token, so all callers get one answer. Here, those with a credential of their own come without it.
OTHER_ROUTES = {
    ("GET", "assets/download/file"): 403,
    ("POST", "assets/upload"): 403,
    ("GET", "push"): 404,
    ("POST", "signin"): 400,
    ("GET", "share/code"): 200,
    ("GET", "health"): 200,
    ("GET", "metrics"): 200,
}


def rows(table):
    return {
        line.split()[0]: dict(zip(CALLERS.split(), line.split()[1:], strict=True))
        for line in table.strip().splitlines()
    }


def test_every_route_has_a_row():
    names = re.search(r"let names: Set<String> = \[(.*?)\]", (SOURCES / "Endpoints.swift").read_text(), re.DOTALL)[1]
    assert set(re.findall(r'"(.+?)"', names)) == set(rows(OWNERS_ZONE) | rows(SIGNING_OUT))
    roots = set(re.findall(r'\((?:_|"[A-Z]+"), "(\w+)"\)', (SOURCES / "CloudServer.swift").read_text()))
    assert roots == {path.split("/")[0] for _, path in OTHER_ROUTES} | {"database", "device"}


def make_callers(server, token, folder):
    """A client of the private database for each column."""
    callers = {name: server.client(server.user(name)) for name in CALLERS.split()[3:9]}
    server.run("user", "revoke", "revoked@example.com", "--container", CONTAINER)
    server.run("container", "create", "iCloud.other")
    foreign = server.run("user", "add", "ada@example.com", "--container", "iCloud.other", "--json")["webAuthToken"]
    callers |= {"app": server.client(None), "owner": server.client(token), "foreign": server.client(foreign)}
    callers["nobody"] = dataclasses.replace(callers["app"], params={})
    openssl("ecparam -name prime256v1 -genkey -noout -out key.pem", folder)
    openssl("ec -in key.pem -pubout -out public.pem", folder)
    key_id = server.run("key", "add", folder / "public.pem", "--container", CONTAINER, "--json")["keyID"]
    callers["key"] = dataclasses.replace(callers["nobody"], session=local_session())
    callers["key"].session.auth = Signer(key_id, folder / "key.pem")
    return callers


def within(client, scope):
    """The same caller, at another database or at the endpoints of devices."""
    base = client.base.removesuffix("/private")
    return dataclasses.replace(client, base=f"{base}/{scope}" if scope else base.replace("/database/", "/device/"))


def outcome(response):
    if response.status_code != 200:
        return str(response.status_code)
    if code := re.search(r'"serverErrorCode":"(\w+)"', response.text):
        return {"ACCESS_DENIED": "403", "NOT_FOUND": "404", "ZONE_NOT_FOUND": "404", "BAD_REQUEST": "400"}[code[1]]
    return "+" if SECRET in response.text or ZONE["zoneName"] in response.text else "-"


def bodies(zone, saved_share=None, push_token=None):
    """The body for each endpoint, aimed at the record "n" of a zone."""
    subscription = {"subscriptionID": "mine", "subscriptionType": "zone", "zoneID": zone}
    people = [{"emailAddress": "ada@example.com"}]
    own = {
        "records/lookup": {"records": [{"recordName": "n"}]},
        "records/query": {"query": {"recordType": "Note"}},
        "records/modify": {"operations": [operation("forceUpdate", "n", count=1)]},
        "changes/zone": {"zones": [{"zoneID": zone}]},
        "zones/lookup": {"zones": [zone]},
        "zones/modify": {"operations": [{"operationType": "create", "zone": {"zoneID": zone}}]},
        "assets/upload": {"tokens": [{"recordType": "Note", "fieldName": "file"}]},
        "assets/rereference": {"assets": [{"recordName": "n", "fieldName": "file"}]},
        "subscriptions/lookup": {"subscriptions": [{"subscriptionID": "mine"}]},
        "subscriptions/modify": {"operations": [{"operationType": "create", "subscription": subscription}]},
    }
    common = {"zoneID": zone, "users": people, "apnsToken": push_token} | (
        invitation(saved_share) if saved_share else {}
    )
    return lambda endpoint: common | own.get(endpoint, {})


def save_secret(client, **options):
    file = ("ASSETID", client.upload(b"photo", **options).json()["singleFile"])
    client.modify(operation("create", "n", text=SECRET, file=file), **options)


def test_each_caller_gets_what_the_table_says(server, token, ada, tmp_path):
    callers = make_callers(server, token, tmp_path)
    save_secret(ada, zoneID=ZONE)
    people = dict.fromkeys(["invited", "writer", "removed", "revoked"], "READ_WRITE") | {"reader": "READ_ONLY"}
    saved = ada.modify(share("s", "n", **people), zoneID=ZONE)[0]
    for name in "reader", "writer", "removed":
        callers[name].call("records/accept", **invitation(saved))
    ada.modify(share("s", **people | {"removed": None}), zoneID=ZONE)
    body = bodies(saved["zoneID"], saved, within(ada, None).call("tokens/create")["apnsToken"])
    ada.call("subscriptions/modify", **body("subscriptions/modify"))

    def ask(name, scope, endpoint):
        client = within(callers[name], None if endpoint.startswith("tokens/") else scope)
        return outcome(client.send(endpoint, json=body(endpoint)))

    for endpoint, expected in rows(OWNERS_ZONE).items():
        assert {
            name: ask(name, "private" if name == "owner" else "shared", endpoint) for name in expected
        } == expected, endpoint
        if endpoint not in ("records/resolve", "records/accept"):
            elsewhere = [(name, scope) for name in expected if name != "owner" for scope in ("private", "public")]
            assert [pair for pair in elsewhere if ask(*pair, endpoint) == "+"] == [], endpoint

    save_secret(within(ada, "public"))
    body = bodies(None)
    for endpoint, expected in rows(PUBLIC_RECORD).items():
        assert {name: ask(name, "public", endpoint) for name in expected} == expected, endpoint

    for (method, path), status in OTHER_ROUTES.items():
        for name, caller in callers.items():
            response = caller.session.request(method, f"{server.url}/{path}", params=caller.params, timeout=60)
            assert (response.status_code, SECRET in response.text) == (status, False), (name, path)

    second_device = server.client(server.user("ada"))
    for endpoint, expected in rows(SIGNING_OUT).items():
        assert {name: ask(name, "public", endpoint) for name in expected} == expected, endpoint
        assert {ask(name, "public", "users/caller") for name in expected if expected[name] == "-"} == {"421"}
    second_device.call("zones/list")


def test_the_console_refuses_a_foreign_host_or_origin(server):
    # With --url, the server prints that name in place of its address.
    loopback = server.url

    def status(path="", **headers):
        return server.session.get(f"{loopback}/{path}", headers=headers).status_code

    assert [status(Host=host) for host in ("localhost:80", "127.0.0.1", "[::1]:80")] == [200] * 3
    assert [status(Host=host) for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test")] == [403] * 3
    assert (status(Origin=server.url), status(Origin="http://other.test")) == (200, 403)
    assert status("window", Upgrade="websocket", Host="other.test", Origin="http://other.test") == 403
    assert status("window", Upgrade="websocket", Origin="http://other.test") == 403
    assert status("health", Host="other.test") == 200
    server.stop()
    server.options = ("--url", "https://cloud.test", "--port", loopback.rpartition(":")[2])
    server.start()
    assert (status(Host="cloud.test", Origin="https://cloud.test"), status(Host="other.test")) == (200, 403)
