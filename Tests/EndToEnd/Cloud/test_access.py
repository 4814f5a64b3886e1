"""Who may do what, and what bad input gets."""

import re

from cloud import CONTAINER, ZONE, codes, operation

ALL_NOTES = {"recordType": "Note"}


def test_one_user_never_reaches_anothers_private_data(server, ada):
    asset = ada.upload(b"private", zoneID=ZONE).json()["singleFile"]
    zone = ada.modify(operation("create", "n", file=("ASSETID", asset)), zoneID=ZONE)[0]["zoneID"]
    sync_token = ada.call("zones/lookup", zones=[ZONE])["zones"][0]["syncToken"]
    token = server.user("bob")
    for scope, code in (
        ("private", "403 ACCESS_DENIED"),
        ("shared", "404 ZONE_NOT_FOUND"),
        ("public", "404 ZONE_NOT_FOUND"),
    ):
        bob = server.client(token, scope)
        assert bob.failure("records/lookup", zoneID=zone, records=[{"recordName": "n"}]).startswith(code)
        assert bob.failure("records/modify", zoneID=zone, operations=[operation("forceDelete", "n")]).startswith(code)
        assert bob.failure(
            "assets/rereference", zoneID=zone, assets=[{"recordName": "n", "fieldName": "file"}]
        ).startswith(code)
    bob = server.client(token)
    bob.change_zone("create")
    assert bob.call("records/query", query=ALL_NOTES, zoneWide=True)["records"] == []
    assert codes(bob.modify(operation("create", "n", file=("ASSETID", asset)), zoneID=ZONE)) == ["BAD_REQUEST"]
    assert "CHANGE_TOKEN_EXPIRED" in bob.failure("records/changes", zoneID=ZONE, syncToken=sync_token)
    assert codes(ada.lookup("n", zoneID=ZONE)) == ["ok"]


def test_roles_rule_the_public_database(server, token, tmp_path):
    ada, bob, anyone = (server.client(one, "public") for one in (token, server.user("bob"), None))
    ada.modify(operation("create", "n"))
    assert codes(anyone.lookup("n")) == ["ok"]
    assert anyone.failure("records/modify", operations=[operation("create", "m")]).startswith("421")
    assert codes(bob.modify(operation("forceDelete", "n"), operation("create", "m"))) == ["ACCESS_DENIED", "ok"]

    file = tmp_path / "schema.ckdb"
    file.write_text('DEFINE SCHEMA RECORD TYPE Note (GRANT READ, WRITE TO "_creator");')
    server.run("schema", "import", file, "--container", CONTAINER)
    assert [record["recordName"] for record in bob.call("records/query", query=ALL_NOTES)["records"]] == ["m"]
    assert codes(bob.lookup("n") + bob.modify(operation("create", "o"))) == ["ACCESS_DENIED"] * 2
    assert anyone.failure("records/query", query=ALL_NOTES).startswith("421")


def test_tokens_are_checked_hashed_and_never_logged(server, token, ada, cluster):
    for response in ada.send("zones/list"), ada.send("records/modify", json={"operations": []}):
        assert response.headers["X-Apple-CloudKit-Web-Auth-Token"] == token
    name = server.client(token, "public").call("users/caller")["userRecordName"]
    assert server.client(None, "public").lookup(name)[0]["recordType"] == "Users"

    foreign = server.run("container", "create", "iCloud.other", "--json")["apiToken"]
    stranger = server.run("user", "add", "ada@example.com", "--container", "iCloud.other", "--json")["webAuthToken"]
    assert server.client(stranger).failure("zones/list").startswith("421")
    wrong = server.client(token)
    for api_token in foreign, token:
        wrong.params["ckAPIToken"] = api_token
        assert wrong.failure("zones/list").startswith("401")
    server.run("user", "revoke", "ADA@example.com", "--container", CONTAINER)
    assert ada.failure("records/modify", operations=[operation("create", "n")]).startswith("421")
    assert ada.failure("zones/list").startswith("421 AUTHENTICATION_REQUIRED: The ckWebAuthToken has expired")

    written = b"".join(file.read_bytes() for file in [server.log, *server.data.glob("*")])
    if server.database:
        written += cluster.run("pg_dump", server.database).encode()
    assert b"ada@example.com" in written
    assert b"zones/list" in written
    assert not [secret for secret in (token, foreign, server.api_token) if secret.encode() in written]


def test_signing_in_is_throttled(server):
    server.run("user", "add", "ada@example.com", "--container", CONTAINER, "--password-stdin", stdin="open sesame\n")
    page = server.client(None).send("zones/list").json()["redirectURL"]

    def sign_in(password, email="ada@example.com"):
        return server.session.post(page, data={"email": email, "password": password})

    token = re.search(r'value="(\w{64})"', sign_in("open sesame").text)[1]
    assert len(server.client(token).call("zones/list")["zones"]) == 1
    assert "<b>" not in sign_in("x", email='"><b>').text
    assert [sign_in("guess").status_code for _ in range(6)] == [401] * 5 + [429]
    assert sign_in("open sesame").status_code == 429


def test_only_allowed_origins_may_call(server):
    client = server.client(None, "public")
    client.params["ckAPIToken"] = server.run(
        "container", "create", CONTAINER, "--origins", "https://app.test", "--json"
    )["apiToken"]
    allowed, refused = (
        client.send("zones/list", headers={"Origin": f"https://{name}.test"}) for name in ("app", "other")
    )
    assert (allowed.status_code, allowed.headers["Access-Control-Allow-Origin"]) == (200, "https://app.test")
    assert (refused.status_code, refused.headers.get("Access-Control-Allow-Origin")) == (401, None)


def test_bad_requests_are_explained_and_write_nothing(ada):
    for body, cause in [
        (b"{", "not valid JSON"),
        (b"\xff\xfe\x00", "not valid JSON"),
        (b"[" * 100_000, "nested"),
        (b'{"operations": 1}', "'operations'"),
        (b'{"operations": [{"record": {}}]}', "'operations[0].operationType' is missing"),
        (b" " * (17 << 20), "16 MB"),
        ((b" " * (1 << 20) for _ in range(17)), "16 MB"),
    ]:
        response = ada.send("records/modify", data=body)
        assert (response.status_code, response.json()["serverErrorCode"]) == (400, "BAD_REQUEST")
        assert cause in response.json()["reason"]

    for operations, cause in [
        ([operation("create", "a", when=("TIMESTAMP", 1.5))], "fields.when.value': expected a whole number"),
        ([operation("create", "a", big=("INT64", 2**63))], "at most 64 bits"),
        ([operation("create", "a", odd=("COLOUR", 1))], "COLOUR is not a type"),
        ([operation("create", "a", mixed=[1, "a"])], "one type"),
        ([operation("create", "a")] * 2, "one operation for each record"),
        ([operation("create", f"n{number}") for number in range(401)], "at most 400"),
    ]:
        assert cause in ada.failure("records/modify", operations=operations)

    ada.modify(operation("create", "typed", when=("TIMESTAMP", 1)))
    refusals = {
        "expected type TIMESTAMP": operation("create", "a", when=1),
        "underscore": operation("create", "_b"),
        "cannot name a field": operation("create", "c", **{"no good": 1}),
        "1 MB": operation("create", "d", text="x" * (1 << 20)),
        "latitude": operation("create", "e", place={"latitude": 91, "longitude": 0}),
    }
    for cause, result in zip(refusals, ada.modify(*refusals.values()), strict=True):
        assert cause in result["reason"]
    assert len(ada.call("records/query", query=ALL_NOTES)["records"]) == 1
    assert "continuationMarker" in ada.failure("records/query", query=ALL_NOTES, continuationMarker="AAAA")
    assert ada.failure("records/query", query={"recordType": "Nope"}).startswith("404 NOT_FOUND")
    assert ada.failure("records/shred").startswith("404 NOT_FOUND")
