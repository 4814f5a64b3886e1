"""Clients that others wrote for Apple's service work against this one."""

import pytest
from cloud import CONTAINER, ZONE, Client, Server, codes, operation
from pyicloud.common import cloudkit as ck
from pyicloud.common.cloudkit.client import CloudKitContainerClient, CloudKitZoneNotFoundError
from signing import Signer, openssl


@pytest.fixture
def secure_server(tmp_path, database):
    names = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
    openssl(f"req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.pem {names}", tmp_path)
    server = Server(tmp_path, "--certificate", tmp_path / "tls.pem", "--key", tmp_path / "tls.key", database=database)
    server.session.verify = str(tmp_path / "tls.pem")
    yield server
    server.stop()


def test_pyicloud_over_tls(secure_server):
    plain = secure_server.client(secure_server.user("ada"))
    client = CloudKitContainerClient(plain.base, plain.session, plain.params | {"getCurrentSyncToken": True})
    zone = ck.CKZoneIDReq(**ZONE)
    with pytest.raises(CloudKitZoneNotFoundError):
        client.lookup(["n0"], zone_id=zone)
    client.zones_modify([ck.CKZoneModifyOperation(operationType="create", zone={"zoneID": ZONE})])
    assert [one.zoneID.zoneName for one in client.zones_list().zones] == ["_defaultZone", "Notes"]

    def modify(*operations):
        return client.modify(operations=[ck.CKModifyOperation(**one) for one in operations], zone_id=zone).records

    asset = client.upload_asset(record_type="Note", field_name="file", record_name="n0", data=b"picture", zone_id=zone)
    file = ("ASSETID", asset.model_dump(exclude_none=True))
    saved = modify(*(operation("create", f"n{rank}", rank=("INT64", rank), file=file) for rank in range(3)))
    download = client.lookup(["n0"], zone_id=zone).records[0].fields.get_value("file").downloadURL
    assert client.download_asset_bytes(download) == b"picture"

    query = ck.CKQueryObject(recordType="Note", sortBy=[ck.CKQuerySortBy(fieldName="rank", ascending=False)])
    first = client.query(query=query, zone_id=zone, results_limit=2)
    rest = client.query(query=query, zone_id=zone, continuation=first.continuationMarker)
    assert [record.fields.get_value("rank") for record in first.records + rest.records] == [2, 1, 0]

    sync_token = client.query_sync_token(query=query, zone_id=zone)
    modify(operation("delete", "n1", saved[1].recordChangeTag), operation("forceUpdate", "n2", rank=("INT64", 9)))
    pages = client.iter_changes(zone_req=ck.CKZoneChangesZoneReq(zoneID=ZONE, syncToken=sync_token), results_limit=1)
    changes = [(type(record), record.recordName) for page in pages for record in page.records]
    assert changes == [(ck.CKTombstoneRecord, "n1"), (ck.CKRecord, "n2")]
    assert [one.zoneID.zoneName for one in client.database_changes().zones] == ["Notes"]


def test_requests_cloudkit_signatures(server, tmp_path):
    for name in "key", "other":
        openssl(f"ecparam -name prime256v1 -genkey -noout -out {name}.pem", tmp_path)
    openssl("ec -in key.pem -pubout -out public.pem", tmp_path)
    assert "public key" in server.run("key", "add", tmp_path / "key.pem", "--container", CONTAINER, succeeds=False)
    key_id = server.run("key", "add", tmp_path / "public.pem", "--container", CONTAINER, "--json")["keyID"]

    client, private = (
        Client(server.client(None, scope).base, {"any": "a b"}, server.session) for scope in ("public", "private")
    )
    server.session.auth = Signer(key_id, tmp_path / "key.pem")
    assert codes(client.modify(operation("create", "n", title="é"))) == ["ok"]
    assert server.session.get(f"{client.base}/zones/list").status_code == 200
    assert private.failure("zones/list").startswith("403")

    signed = client.send("zones/list", json={"a": 1}).request
    signed.body = signed.body.replace(b"1", b"2")
    assert server.session.send(signed).status_code == 401
    old = "2020-01-01T00:00:00Z"
    signed.headers["X-Apple-CloudKit-Request-ISO8601Date"] = old
    signed.headers["X-Apple-CloudKit-Request-SignatureV1"] = server.session.auth.make_signature(
        old, signed.body, signed.path_url
    )
    assert server.session.send(signed).status_code == 401
    server.session.auth = Signer(key_id, tmp_path / "other.pem")
    assert client.failure("zones/list").startswith("401")


def test_numbers_may_have_the_names_that_apples_service_gives_them(ada):
    numbers = {"count": ("NUMBER_INT64", 7), "height": ("NUMBER_DOUBLE", 2), "sizes": ("NUMBER_INT64_LIST", [1, 2])}
    (saved,) = ada.modify(operation("create", "n", **numbers))
    assert [saved["fields"][name]["type"] for name in numbers] == ["INT64", "DOUBLE", "INT64_LIST"]
    wanted = {"fieldName": "count", "comparator": "EQUALS", "fieldValue": {"type": "NUMBER_INT64", "value": 7}}
    assert len(ada.call("records/query", query={"recordType": "Note", "filterBy": [wanted]})["records"]) == 1
