"""Encrypted fields and assets are unreadable in the database, and the key goes wherever the data does."""

import base64
import shutil
import sqlite3
from contextlib import closing

import pytest
from cloud import CONTAINER, ZONE, Server, codes, operation
from toolchain import ROOT

SAMPLE = ROOT / "Tests/Fixtures/Formats/server-1"
SECRET = "MARKER-" * 9
ENCODED = base64.b64encode(SECRET.encode()).decode()
FIELDS = {
    "text": {"type": "STRING", "value": SECRET, "isEncrypted": True},
    "bytes": {"type": "BYTES", "value": ENCODED, "isEncrypted": True},
    "list": {"type": "STRING_LIST", "value": [SECRET], "isEncrypted": True},
    "number": {"type": "INT64", "value": 4111111111111111, "isEncrypted": True},
    # Sync's own fields may quote an encrypted one.
    "RS_versions": {"type": "BYTES", "value": ENCODED},
    "RS_values": {"type": "BYTES", "value": ENCODED},
}
SPELLINGS = [SECRET, ENCODED, SECRET.encode().hex(), "4111111111111111"]


def save_secrets(client):
    asset = client.upload(SECRET.encode() * 9000, zoneID=ZONE).json()["singleFile"]
    creation = operation("create", "secret", file=("ASSETID", asset))
    creation["record"]["fields"] |= FIELDS
    assert codes(client.modify(creation, zoneID=ZONE)) == ["ok"]


def expect_secrets(client):
    (record,) = client.lookup("secret", zoneID=ZONE)
    assert {name: record["fields"][name] for name in FIELDS} == FIELDS
    assert client.session.get(record["fields"]["file"]["value"]["downloadURL"]).content == SECRET.encode() * 9000


def leaks(server, request):
    if server.database:
        stored = request.getfixturevalue("cluster").run("pg_dump", server.database).encode()
    else:
        stored = b"".join(file.read_bytes() for file in server.data.glob("cloud.sqlite*"))
    return [spelling for spelling in SPELLINGS if spelling.encode() in stored]


def test_a_copy_of_the_database_tells_nothing(server, ada, request):
    save_secrets(ada)
    assert codes(ada.modify(operation("forceUpdate", "secret", title="Plain"), zoneID=ZONE)) == ["ok"]
    expect_secrets(ada)
    assert leaks(server, request) == []


def test_data_without_its_key_is_refused(server, ada, tmp_path):
    save_secrets(ada)
    (key,) = tmp_path.rglob("*.key")
    assert key.stat().st_mode & 0o777 == 0o600
    moved = key.rename(tmp_path / "elsewhere")
    command = "schema", "export", "--container", CONTAINER
    assert f"encryption key is missing. Copy the key to {key}" in server.run(*command, succeeds=False)
    key.write_text("0" * 64)
    assert "is not its encryption key" in server.run(*command, succeeds=False)
    assert "ENCRYPTED STRING" in server.run(*command, "--encryption-key", moved)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_restore_needs_the_key_if_anything_is_sealed(server, token, ada, tmp_path):
    server.run("backup", tmp_path / "early")
    save_secrets(ada)
    assert "backup.key" in server.run("backup", tmp_path / "backup")
    assert SECRET.encode() not in (tmp_path / "backup").read_bytes()
    server.stop()
    (tmp_path / "early.key").unlink()
    server.data = tmp_path / "early restored"
    server.run("restore", tmp_path / "early")

    server.data = tmp_path / "restored"
    key = (tmp_path / "backup.key").rename(tmp_path / "elsewhere")
    assert "encryption key is missing" in server.run("restore", tmp_path / "backup", succeeds=False)
    key.rename(tmp_path / "backup.key")
    server.run("restore", tmp_path / "backup")
    server.start()
    expect_secrets(server.client(token))


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_move_carries_the_key(server, token, ada, cluster, request):
    save_secrets(ada)
    server.stop()
    database = cluster.new_database()
    assert "/rootstock/keys/" in server.run("move", "--database", database)
    shutil.rmtree(server.data)
    server.database = database
    server.start()
    expect_secrets(server.client(token))
    assert leaks(server, request) == []


def test_data_of_format_1_is_sealed_when_it_is_opened(tmp_path, database, request):
    fields = f"""{{"secret":{{"type":"STRING","value":"{SECRET}","isEncrypted":true}}}}"""
    planted = f"UPDATE records SET fields = '{fields}' WHERE name = 'child'"
    if database:
        cluster = request.getfixturevalue("cluster")
        shutil.copy(SAMPLE / "postgres.sql", cluster.folder)
        cluster.run("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file=postgres.sql", database)
        cluster.query(database, f"SET search_path = rootstock; {planted}")
    else:
        (tmp_path / "cloud").mkdir()
        with closing(sqlite3.connect(shutil.copy(SAMPLE / "cloud.sqlite", tmp_path / "cloud"))) as file, file:
            file.execute(planted)
    server = Server(tmp_path, database=database)
    request.addfinalizer(server.stop)
    (child,) = server.client(server.user("ada")).lookup("child", zoneID=ZONE)
    assert child["fields"] == {"secret": FIELDS["text"]}
    assert leaks(server, request) == []
    files = server.data.glob("cloud.sqlite*")
    if database:
        number = cluster.query(database, "SELECT oid FROM pg_database WHERE datname = current_database()")
        cluster.query(database, "CHECKPOINT")
        files = (cluster.folder / "data/base" / number).iterdir()
    # The sample's asset.
    assert not [file for file in files if bytes(range(256)) * 2 in file.read_bytes()]
