"""Records, zones, change feeds, assets and push, by the protocol."""

import os
import select
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import requests
from cloud import CONTAINER, ZONE, Client, codes, local_session, operation


def values(record):
    return {name: field["value"] for name, field in record["fields"].items()}


def feed(client, token=None, **options):
    return client.call("changes/zone", zones=[{"zoneID": ZONE, "syncToken": token}], **options)["zones"][0]


def test_every_type_of_value_comes_back(ada):
    fields = {
        "text": ("STRING", "'; DROP TABLE \0 🍐"),
        "big": ("INT64", -(2**63)),
        "real": ("DOUBLE", 0.1),
        "when": ("TIMESTAMP", -1),
        "raw": ("BYTES", "AAE="),
        "place": ("LOCATION", {"latitude": 1.5, "longitude": -2, "altitude": 3}),
        "none": ("STRING_LIST", []),
        "times": ("TIMESTAMP_LIST", [1, 2]),
    }
    ada.modify(operation("create", "n", flag=True, guessed=[1, 2.5], **fields))
    fields |= {"flag": ("INT64", 1), "guessed": ("DOUBLE_LIST", [1, 2.5])}
    assert {name: (one["type"], one["value"]) for name, one in ada.lookup("n")[0]["fields"].items()} == fields
    assert values(ada.lookup("n", desiredKeys=["big"], numbersAsStrings=True)[0]) == {"big": str(-(2**63))}


def test_each_operation_with_and_without_a_record(ada):
    tag = ada.modify(operation("create", "n", a=1, b=2))[0]["recordChangeTag"]
    kinds = ["update", "replace", "delete", "forceDelete", "forceUpdate", "forceReplace"]
    assert codes(ada.modify(*(operation(kind, kind, "tag") for kind in kinds))) == ["NOT_FOUND"] * 3 + ["ok"] * 3
    for kind, code in ("create", "EXISTS"), ("update", "CONFLICT"), ("replace", "CONFLICT"), ("delete", "CONFLICT"):
        assert codes(ada.modify(operation(kind, "n", "stale"))) == [code]

    updated = ada.modify(operation("update", "n", tag, a=None, c=3))[0]
    assert values(updated) == {"b": 2, "c": 3}
    replaced = ada.modify(operation("replace", "n", updated["recordChangeTag"], a=4))[0]
    assert (values(replaced), replaced["created"]) == ({"a": 4}, updated["created"])
    assert ada.modify(operation("delete", "n", replaced["recordChangeTag"])) == [{"recordName": "n", "deleted": True}]


def test_an_atomic_batch_writes_nothing_not_even_its_schema(server, ada):
    batch = [operation("create", "a", title="x"), operation("update", "missing", "tag")]
    assert codes(ada.modify(*batch, zoneID=ZONE)) == ["ATOMIC_ERROR", "NOT_FOUND"]
    assert feed(ada)["records"] == []
    assert "Note" not in server.run("schema", "export", "--container", CONTAINER)
    assert codes(ada.modify(*batch, zoneID=ZONE, atomic=False)) == ["ok", "NOT_FOUND"]


def test_reference_actions(ada):
    def to(name, action):
        return ("REFERENCE", {"recordName": name, "action": action})

    made = ada.modify(
        operation("create", "child", parent="leaf"),
        operation("create", "leaf", link=to("branch", "DELETE_SELF")),
        operation("create", "branch", link=to("root", "DELETE_SELF")),
        operation("create", "root"),
        operation("create", "loose", link=to("root", "NONE")),
        zoneID=ZONE,
    )
    assert codes(made) == ["ok"] * 5
    refused = ada.modify(
        operation("create", "x", link=to("nobody", "VALIDATE")), operation("forceDelete", "root"), zoneID=ZONE
    )
    assert codes(refused) == ["VALIDATING_REFERENCE_ERROR"] * 2
    assert (
        codes(ada.modify(operation("forceDelete", "root"), operation("forceDelete", "child"), zoneID=ZONE))
        == ["ok"] * 2
    )
    assert [record["recordName"] for record in feed(ada)["records"]] == ["loose"]


def test_the_zone_feed_pages_and_expires(ada):
    def names(page):
        return "".join(record["recordName"] + "-" * record["deleted"] for record in page["records"])

    ada.modify(*(operation("create", name) for name in "abc"), zoneID=ZONE)
    first = feed(ada, resultsLimit=2)
    ada.modify(operation("forceDelete", "a"), zoneID=ZONE)
    second = feed(ada, first["syncToken"], resultsLimit=2)
    assert [(names(page), page["moreComing"]) for page in (first, second)] == [("ab", True), ("ca-", False)]
    assert names(feed(ada, second["syncToken"])) == names(feed(ada, desiredRecordTypes=["Other"])) == ""

    newest = feed(ada, reverse=True, resultsLimit=1)
    ada.modify(operation("create", "d"), zoneID=ZONE)
    older = feed(ada, newest["syncToken"], reverse=True)
    assert [names(newest), names(older), names(feed(ada, older["syncToken"]))] == ["c", "b", "d"]

    database = ada.call("changes/database")
    assert feed(ada, database["syncToken"])["serverErrorCode"] == "BAD_REQUEST"
    ada.change_zone("delete")
    assert feed(ada)["serverErrorCode"] == "ZONE_NOT_FOUND"
    assert ada.call("zones/changes", metaSyncToken=database["syncToken"])["zones"][0]["deleted"]
    ada.change_zone("create")
    assert feed(ada, second["syncToken"])["serverErrorCode"] == "CHANGE_TOKEN_EXPIRED"


def test_a_reader_of_the_feed_misses_none_of_many_writers(ada):
    def write(writer):
        own = Client(ada.base, ada.params, local_session())
        for number in range(15):
            assert codes(own.modify(operation("create", f"{writer}.{number}"), zoneID=ZONE)) == ["ok"]

    seen, page = [], {"syncToken": None}
    with ThreadPoolExecutor(8) as pool:
        writers = [pool.submit(write, writer) for writer in range(8)]
        while not (finished := all(writer.done() for writer in writers)) or page.get("moreComing", True):
            page = feed(ada, page["syncToken"], resultsLimit=7)
            seen += [record["recordName"] for record in page["records"]]
    assert finished
    assert [writer.result() for writer in writers] == [None] * 8
    seen += [record["recordName"] for record in feed(ada, page["syncToken"])["records"]]
    assert len(seen) == len(set(seen)) == 120


def test_an_asset_lasts_as_long_as_a_record_has_it(server, ada, cluster):
    def stored_bytes():
        # Sealing adds a nonce and a tag to each part.
        if server.database:
            return int(cluster.query(server.database, "SELECT sum(length(bytes) - 28) FROM rootstock.asset_parts") or 0)
        with sqlite3.connect(server.data / "cloud.sqlite") as database:
            return database.execute("SELECT total(length(bytes) - 28) FROM asset_parts").fetchone()[0]

    data = os.urandom(1_300_000)
    asset = ada.upload(data).json()["singleFile"]
    assert "receipt" in ada.modify(operation("create", "x", file=("ASSETID", asset)), zoneID=ZONE)[0]["reason"]
    read = values(ada.modify(operation("create", "a", file=("ASSETID", asset)))[0])["file"]
    assert ada.session.get(read["downloadURL"].replace("${f}", "photo.jpg")).content == data
    assert ada.session.get(read["downloadURL"][:-1]).status_code == 403
    assert codes(ada.modify(operation("create", "b", file=("ASSETID", read)))) == ["BAD_REQUEST"]

    again = ada.call("assets/rereference", assets=[{"recordName": "a", "fieldName": "file"}])["assets"][0]
    ada.modify(operation("forceDelete", "a"), operation("create", "b", file=("ASSET", again)))
    assert stored_bytes() == len(data)
    ada.modify(operation("forceUpdate", "b", file=None))
    assert (stored_bytes(), ada.session.get(read["downloadURL"]).status_code) == (0, 404)

    assert ada.upload(bytes(51 << 20)).status_code == 413
    assert ada.upload(bytes(1 << 20) for _ in range(51)).json()["serverErrorCode"] == "QUOTA_EXCEEDED"
    assert stored_bytes() == 0


def test_subscriptions_wake_a_long_poll(server, token, ada):
    device = Client(f"{server.url}/device/1/{CONTAINER}/development", ada.params, ada.session)
    push = device.call("tokens/create", apnsEnvironment="development")
    urgent = {
        "recordType": "Note",
        "filterBy": [{"fieldName": "rank", "comparator": "GREATER_THAN", "fieldValue": {"value": 5}}],
    }
    wanted = [
        {"subscriptionID": "all", "subscriptionType": "zone", "zoneWide": True},
        {
            "subscriptionID": "urgent",
            "subscriptionType": "query",
            "query": urgent,
            "firesOn": ["create"],
            "firesOnce": True,
        },
    ]
    ada.call("subscriptions/modify", operations=[{"operationType": "create", "subscription": one} for one in wanted])

    def poll():
        return local_session().get(push["webcourierURL"], timeout=60).json()["ck"]

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(poll)
        ada.modify(operation("create", "own", rank=1), zoneID=ZONE, apnsToken=push["apnsToken"])
        ada.modify(operation("create", "calm", rank=1), operation("create", "alarm", rank=9))
        assert {"sid": "urgent", "rid": "alarm", "fo": 1}.items() <= waiting.result()["qry"].items()
    ada.modify(operation("forceDelete", "own"), zoneID=ZONE)
    assert poll()["met"] == {"sid": "all", "dbs": 2}
    assert [one["subscriptionID"] for one in ada.call("subscriptions/list")["subscriptions"]] == ["all"]


def test_a_poll_that_was_given_up_takes_no_notification(server, ada):
    courier = server.subscribe(ada)
    with pytest.raises(requests.Timeout):
        local_session().get(courier, timeout=0.2)
    ada.modify(operation("create", "n"), zoneID=ZONE)
    time.sleep(0.2)
    assert ada.session.get(courier, timeout=10).json()["ck"]["met"]["sid"] == "all"


def test_idle_polls_take_no_threads_and_end_with_the_server(server, ada):
    courier = urlsplit(server.subscribe(ada))
    with ExitStack() as stack:
        polls = [stack.enter_context(closing(HTTPConnection(courier.netloc, timeout=20))) for _ in range(400)]
        for poll in polls:
            poll.request("GET", f"{courier.path}?{courier.query}")
        ada.modify(operation("create", "n"), zoneID=ZONE)
        assert select.select([poll.sock for poll in polls], [], [], 20)[0]
        assert len(os.listdir(f"/proc/{server.process.pid}/task")) < 120
        server.stop()
        assert sum(b'"met"' in poll.getresponse().read() for poll in polls) == 1
    server.start()


def test_any_text_is_kept_and_names_sort_by_their_bytes(ada):
    odd = "\0 \1 \1\1 ? $1 ' é"
    names = ["B", "a", "a b", "a-a", "ab"]
    ada.modify(
        *(operation("create", name, text=odd, link={"recordName": odd, "action": "DELETE_SELF"}) for name in names)
    )
    assert values(ada.lookup("a")[0])["text"] == odd
    assert codes(ada.lookup("a\0", odd)) == ["NOT_FOUND"] * 2
    found, page = [], {}
    for _ in names:
        marker = page.get("continuationMarker")
        page = ada.call("records/query", query={"recordType": "Note"}, resultsLimit=1, continuationMarker=marker)
        found += [record["recordName"] for record in page["records"]]
    assert found == names
    wanted = [{"subscriptionID": name, "subscriptionType": "database"} for name in (odd, os.urandom(4000).hex())]
    operations = [{"operationType": "create", "subscription": one} for one in wanted]
    assert codes(ada.call("subscriptions/modify", operations=operations)["subscriptions"]) == ["ok", "BAD_REQUEST"]
