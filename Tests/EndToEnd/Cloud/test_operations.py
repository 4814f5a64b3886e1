"""Deploying, backing up, stopping and watching a server."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from cloud import CONTAINER, ROOTSTOCK, ZONE, Client, codes, local_session, operation


def test_production_takes_only_what_was_deployed(server, token, ada, tmp_path):
    live = server.client(token, environment="production")
    newest_first = {"recordType": "Note", "sortBy": [{"systemFieldName": "createdTimestamp", "ascending": False}]}
    assert "Cannot create new type Note" in live.modify(operation("create", "n"))[0]["reason"]
    ada.modify(operation("create", "n", title="Tea"))
    assert len(ada.call("records/query", query=newest_first)["records"]) == 1
    assert "Note.___createTime to be sortable" in server.run("schema", "deploy", "--container", CONTAINER)

    assert codes(live.lookup("n") + live.modify(operation("create", "m", title="Milk"))) == ["NOT_FOUND", "ok"]
    assert "Cannot create or modify field 'size'" in live.modify(operation("create", "o", size=1))[0]["reason"]
    assert "Field 'recordName' is not marked queryable" in live.failure("records/query", query=newest_first)

    file, exported = tmp_path / "schema.ckdb", server.run("schema", "export", "--container", CONTAINER)
    file.write_text(exported.replace("title STRING", "title INT64"))
    assert "Production has Note.title" in server.run("schema", "import", file, "--container", CONTAINER, succeeds=False)
    file.write_text(
        exported.replace('ID" REFERENCE', 'ID" REFERENCE QUERYABLE').replace("TIMESTAMP", "TIMESTAMP SORTABLE")
    )
    server.run("schema", "import", file, "--container", CONTAINER)
    assert "needed" not in server.run("schema", "deploy", "--container", CONTAINER)
    assert [record["recordName"] for record in live.call("records/query", query=newest_first)["records"]] == ["m"]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_backup_restores_records_assets_and_tokens(server, token, ada, tmp_path):
    asset = ada.upload(b"kept", zoneID=ZONE).json()["singleFile"]
    ada.modify(operation("create", "n", file=("ASSETID", asset)), zoneID=ZONE)
    sync_token = ada.call("records/changes", zoneID=ZONE)["syncToken"]
    server.run("backup", tmp_path / "backup")
    assert "holds a server's data" in server.run("restore", tmp_path / "backup", succeeds=False)

    server.stop()
    server.data = tmp_path / "restored"
    assert "not a database" in server.run("restore", server.log, succeeds=False)
    server.run("restore", tmp_path / "backup")
    server.start()
    ada = server.client(token)
    assert ada.session.get(ada.lookup("n", zoneID=ZONE)[0]["fields"]["file"]["value"]["downloadURL"]).content == b"kept"
    assert "CHANGE_TOKEN_EXPIRED" in ada.failure("records/changes", zoneID=ZONE, syncToken=sync_token)


def test_a_token_from_after_an_older_copy_expires_however_much_is_written_since(server, token, ada, request):
    def fetch(sync_token):
        return server.client(token).call("records/changes", zoneID=ZONE, syncToken=sync_token)

    ada.modify(operation("create", "kept"), zoneID=ZONE)
    earlier = fetch(None)["syncToken"]
    server.stop()
    if server.database:
        cluster = request.getfixturevalue("cluster")
        cluster.run("pg_dump", "--format=custom", "--schema=rootstock", "--file=older", server.database)
        older = {"database": cluster.new_database()}
        cluster.run("pg_restore", "--dbname", older["database"], "older")
    else:
        older = {"data": shutil.copytree(server.data, server.data.with_name("older"))}
    server.start()
    server.client(token).modify(operation("create", "lost"), zoneID=ZONE)
    later = fetch(earlier)["syncToken"]
    server.stop()
    vars(server).update(older)
    server.start()

    ada = server.client(token)
    ada.modify(*(operation("create", name) for name in "abc"), zoneID=ZONE)
    assert "CHANGE_TOKEN_EXPIRED" in ada.failure("records/changes", zoneID=ZONE, syncToken=later)
    assert [record["recordName"] for record in fetch(earlier)["records"]] == ["a", "b", "c"]


def test_a_kill_loses_no_acknowledged_write(server, token, ada):
    ada.modify(operation("create", "n"))
    server.process.kill()
    server.process.communicate()
    server.start()
    assert codes(server.client(token).lookup("n")) == ["ok"]


def test_stopping_answers_what_is_under_way(server, ada):
    device = Client(f"{server.url}/device/1/{CONTAINER}/development", ada.params, ada.session)
    courier = device.call("tokens/create")["webcourierURL"]
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(local_session().get, courier, timeout=20)

        def parts():
            yield bytes(20 << 20)
            server.process.terminate()
            assert poll.result().status_code == 200
            yield b"the rest"

        assert ada.upload(parts()).json()["singleFile"]["size"] == (20 << 20) + 8
    server.process.communicate(timeout=20)
    server.start()


def test_health_and_metrics(server, ada):
    assert ada.session.get(f"{server.url}/health").json() == {"status": "ok"}
    metrics = ada.session.get(f"{server.url}/metrics").text
    assert 'rootstock_requests_total{route="zones/modify",status="200"} 1\n' in metrics
    assert 'rootstock_request_seconds_bucket{route="health",le="+Inf"} 1\n' in metrics


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("method", ["GET", "HEAD", "OPTIONS"])
def test_a_server_whose_file_is_gone_is_not_healthy(server, method):
    assert server.session.request(method, f"{server.url}/health").status_code == 200
    (server.data / "cloud.sqlite").unlink()
    assert server.session.request(method, f"{server.url}/health").status_code == 503


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_server_that_cannot_start_says_why(server, tmp_path):
    (tmp_path / "cloud.sqlite").write_text("Not a database, but long enough to have a header. " * 4)
    for options, cause in [
        (["--data", tmp_path], "not a database"),
        (["--data", server.log], "cannot be created"),
        (["--data", server.data, "--port", server.url.split(":")[-1]], "already in use"),
        (["--data", server.data, "--certificate", server.log, "--key", server.log], "PEM"),
        ([], "--data DIR is missing"),
    ]:
        done = subprocess.run([ROOTSTOCK, "serve", *options], capture_output=True, text=True, timeout=30, check=False)
        assert done.returncode
        assert cause in done.stderr
    assert (tmp_path / "cloud.sqlite").read_text().startswith("Not a database")
