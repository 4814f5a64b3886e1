"""Several servers on one PostgreSQL, its failures, and moving to it."""

import itertools
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest
import requests
from cloud import CONTAINER, ROOTSTOCK, ZONE, Server, codes, local_session, operation
from postgres import program

pytestmark = pytest.mark.parametrize("database", ["postgres"], indirect=True)


@pytest.fixture
def twin(server):
    other = server.twin()
    yield other
    other.stop()


@pytest.fixture
def pool():
    """Threads, and the event that tells them to finish."""
    finished = Event()
    with ThreadPoolExecutor(24) as threads:
        yield threads, finished
        finished.set()


def own_client(server, token):
    return replace(server.client(token), session=local_session())


def health(server):
    return [server.session.request(method, f"{server.url}/health").status_code for method in ("GET", "HEAD", "OPTIONS")]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def wait_for_more(items, count):
    goal = len(items) + count
    wait_until(lambda: len(items) >= goal)


def keep_writing(client, prefix, acknowledged, refusals, finished):
    """Writes pairs of records atomically, until it is told to finish or its server has gone."""
    for number in itertools.takewhile(lambda _: not finished.is_set(), itertools.count()):
        pair = [operation("create", f"{prefix}.{number}.{half}") for half in "ab"]
        try:
            response = client.send("records/modify", json={"operations": pair, "zoneID": ZONE})
        except requests.RequestException:
            return
        if response.ok:
            assert codes(response.json()["records"]) == ["ok", "ok"]
            acknowledged += [one["record"]["recordName"] for one in pair]
        else:
            refusals.append((response.status_code, response.json()["serverErrorCode"], response.headers["Retry-After"]))
            time.sleep(0.02)


def follow_feed(client, finished):
    seen, token = [], None
    while True:
        is_last = finished.is_set()
        response = client.send("records/changes", json={"zoneID": ZONE, "syncToken": token})
        if response.status_code == 503:
            time.sleep(0.02)
            continue
        page = response.json()
        seen += [record["recordName"] for record in page["records"]]
        token = page["syncToken"]
        if is_last and not page["moreComing"]:
            return seen


def check_feed(client, seen, acknowledged):
    finished = Event()
    finished.set()
    assert seen == follow_feed(client, finished)
    assert set(acknowledged) <= set(seen)
    assert [name[:-1] for name in seen[::2]] == [name[:-1] for name in seen[1::2]]


def test_killing_one_of_two_servers_loses_nothing(server, twin, token, ada, pool):
    threads, finished = pool
    acknowledged, refusals, written = [], [], Event()
    reader = threads.submit(follow_feed, own_client(server, token), written)
    writers = []
    try:
        for life in range(3):
            writers += [
                threads.submit(
                    keep_writing, own_client(one, token), f"{life}.{index}", acknowledged, refusals, finished
                )
                for index, one in enumerate([server, twin, twin, twin])
            ]
            wait_for_more(acknowledged, 150)
            twin.process.kill()
            twin.process.communicate()
            wait_for_more(acknowledged, 20)
            twin.start()
        finished.set()
        for writer in writers:
            writer.result()
    finally:
        written.set()
    assert refusals == []
    check_feed(ada, reader.result(), acknowledged)


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_postgres_restarts_under_load(server, twin, token, ada, cluster, pool, mode):
    threads, finished = pool
    bob = twin.client(server.user("bob"))
    bob.change_zone("create")
    waiting = threads.submit(local_session().get, server.subscribe(bob), timeout=20)
    acknowledged, refusals, written = [], [], Event()
    reader = threads.submit(follow_feed, own_client(twin, token), written)
    try:
        writers = [
            threads.submit(keep_writing, own_client(one, token), index, acknowledged, refusals, finished)
            for index, one in enumerate([server, twin] * 2)
        ]
        wait_for_more(acknowledged, 100)
        cluster.stop(mode)
        try:
            wait_for_more(refusals, 8)
            assert health(server) == [503] * 3
            # The server that has the poll sleeps through the change, and so cannot have listened again by then.
            server.process.send_signal(signal.SIGSTOP)
        finally:
            cluster.start()
        assert codes(bob.modify(operation("create", "n"), zoneID=ZONE)) == ["ok"]
        server.process.send_signal(signal.SIGCONT)
        assert waiting.result().json()["ck"]["met"]["sid"] == "all"
        wait_for_more(acknowledged, 100)
        finished.set()
        for writer in writers:
            writer.result()
    finally:
        server.process.send_signal(signal.SIGCONT)
        written.set()
    assert set(refusals) == {(503, "TRY_AGAIN_LATER", "2")}
    check_feed(ada, reader.result(), acknowledged)
    assert "error" in server.log.read_text()
    assert cluster.password not in server.log.read_text()


def test_of_several_hosts_the_primary_is_found(tmp_path, database, cluster, request):
    Server(tmp_path, database=database).stop()
    cluster.run("pg_basebackup", "--pgdata=standby", "--write-recovery-conf", "--checkpoint=fast", "-d", cluster.url())
    options = f"-c listen_addresses= -k {cluster.folder} -p 5433 -c fsync=off"
    cluster.run("pg_ctl", "start", "--pgdata=standby", "--log=standby.log", "-o", options)
    request.addfinalizer(lambda: cluster.run("pg_ctl", "stop", "--pgdata=standby", "--mode", "immediate"))
    both = database.replace("host=", f"host={cluster.folder},").replace("port=", "port=5433,")
    server = Server(tmp_path, database=both)
    request.addfinalizer(server.stop)
    assert codes(server.client(server.user("ada")).modify(operation("create", "n"))) == ["ok"]
    assert health(server) == [200] * 3


def test_any_server_takes_any_request(server, twin, token, ada, pool):
    waiting = pool[0].submit(local_session().get, twin.subscribe(ada), timeout=20)
    time.sleep(0.3)
    asset = twin.client(token).upload(b"shared", zoneID=ZONE).json()["singleFile"]
    saved = ada.modify(operation("create", "n", file=("ASSETID", asset)), zoneID=ZONE)[0]
    assert waiting.result().json()["ck"]["met"]["sid"] == "all"
    url = saved["fields"]["file"]["value"]["downloadURL"]
    assert ada.session.get(url.replace(server.url, twin.url)).content == b"shared"


def test_races_between_servers_have_one_winner(server, twin, token, ada, pool):
    def race(*operations):
        results = pool[0].map(lambda client, one: client.modify(one, zoneID=ZONE)[0], clients, operations)
        return sorted(codes(results))

    clients = [own_client(server, token), own_client(twin, token)]
    for name in map(str, range(25)):
        assert race(operation("create", name), operation("create", name)) == ["EXISTS", "ok"]
        tag = ada.lookup(name, zoneID=ZONE)[0]["recordChangeTag"]
        assert race(operation("update", name, tag), operation("update", name, tag)) == ["CONFLICT", "ok"]
        child = operation("create", f"child{name}", parent=name)
        assert race(operation("forceDelete", name), child) == ["VALIDATING_REFERENCE_ERROR", "ok"]

    clients[1] = own_client(twin, server.user("bob"))
    clients[1].change_zone("create")
    for number in range(25):
        assert race(*(operation("forceUpdate", "n", **{f"{side}{number}": 1}) for side in "ab")) == ["ok", "ok"]
        clash = [operation("forceUpdate", "n", **{f"c{number}": value}) for value in (1.5, "text")]
        assert race(*clash) == ["BAD_REQUEST", "ok"]
    schema = server.run("schema", "export", "--container", CONTAINER)
    assert [side + str(number) for side in "abc" for number in range(25) if f" {side}{number} " not in schema] == []


def test_a_stuck_writer_holds_up_only_its_own_database(server, token, ada, cluster, pool):
    bob = server.client(server.user("bob"))
    bob.change_zone("create")
    ada.modify(operation("create", "stuck"), zoneID=ZONE)
    command = [program("psql"), "--no-psqlrc", "--quiet", "--tuples-only", server.database]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as holder:
        holder.stdin.write("BEGIN; SELECT name FROM rootstock.records WHERE name = 'stuck' FOR UPDATE;\n")
        assert "stuck" in holder.stdout.readline()
        stuck = pool[0].submit(own_client(server, token).modify, operation("forceUpdate", "stuck"), zoneID=ZONE)
        wait_until(lambda: cluster.query(server.database, "SELECT count(*) FROM pg_locks WHERE NOT granted") == "1")
        # More of them than the server has threads for connections.
        uploads = [pool[0].submit(own_client(server, token).upload, bytes(600_000)) for _ in range(20)]
        time.sleep(0.5)
        for _ in range(20):
            assert local_session().get(f"{server.url}/health", timeout=5).ok
        assert codes(bob.modify(operation("create", "n"), zoneID=ZONE) + ada.lookup("stuck", zoneID=ZONE)) == ["ok"] * 2
        assert not stuck.done()
    assert codes(stuck.result()) == ["ok"]
    assert all(upload.result().ok for upload in uploads)


def test_moving_from_sqlite_keeps_every_token(tmp_path, database):
    server = Server(tmp_path)
    try:
        token = server.user("ada")
        ada = server.client(token)
        ada.change_zone("create")
        courier = server.subscribe(ada).removeprefix(server.url)
        data = bytes(range(256)) * 5000
        asset = ada.upload(data, zoneID=ZONE).json()["singleFile"]
        old = ada.modify(operation("create", "old", file=("ASSETID", asset), title="Té"), zoneID=ZONE)[0]
        download = old["fields"]["file"]["value"]["downloadURL"].removeprefix(server.url)
        sync_token = ada.call("records/changes", zoneID=ZONE)["syncToken"]
        assert "Stop its server" in server.run("move", "--database", database, succeeds=False)
        server.stop()
        server.run("move", "--database", database)
        assert "Choose an empty one" in server.run("move", "--database", database, succeeds=False)

        server.database = database
        server.start()
        ada = server.client(token)
        assert ada.session.get(server.url + download).content == data
        assert ada.session.get(server.url + courier).json()["ck"]["met"]["sid"] == "all"
        by_title = {"recordType": "Note", "sortBy": [{"fieldName": "title"}]}
        assert ada.call("records/query", query=by_title, zoneID=ZONE)["records"][0]["created"] == old["created"]
        ada.modify(operation("create", "new"), zoneID=ZONE)
        changes = ada.call("records/changes", zoneID=ZONE, syncToken=sync_token)["records"]
        assert [record["recordName"] for record in changes] == ["new"]
        assert codes(ada.modify(operation("update", "old", old["recordChangeTag"]), zoneID=ZONE)) == ["ok"]
        assert codes(server.client(server.user("bob")).modify(operation("create", "n"))) == ["ok"]
    finally:
        server.stop()


def test_a_dump_restores_and_change_tokens_expire(server, token, ada, cluster):
    ada.modify(operation("create", "n"), zoneID=ZONE)
    sync_token = ada.call("records/changes", zoneID=ZONE)["syncToken"]
    cluster.run("pg_dump", "--format=custom", "--schema=rootstock", "--file=dump", server.database)
    server.stop()
    server.database = cluster.new_database()
    cluster.run("pg_restore", "--dbname", server.database, "dump")
    server.run("changes", "expire")
    server.start()
    ada = server.client(token)
    assert codes(ada.lookup("n", zoneID=ZONE)) == ["ok"]
    assert "CHANGE_TOKEN_EXPIRED" in ada.failure("records/changes", zoneID=ZONE, syncToken=sync_token)


def test_errors_name_the_cause_and_never_the_password(database, cluster, tmp_path):
    def with_password(password):
        return database.replace(cluster.password, password)

    for words, cause in [
        (["serve", "--database", with_password("sesame")], "password authentication failed"),
        (["serve", "--database", cluster.url("absent")], '"absent" does not exist'),
        (["serve", "--database", with_password("sesame%zz")], "must look like"),
        (["serve", "--database", with_password("open@sesame")], "must look like"),
        (["serve", "--database", with_password("sesame/open")], "must look like"),
        (["serve", "--database", database.replace("postgres:", "mysql:")], "must look like"),
        (["serve", "--data", database], "as --database"),
        (["container", "create", database], "as --database"),
        (["serve", database], "as --database"),
        (["schema", "export", "--container", CONTAINER, "--database", database], "no server's data"),
    ]:
        done = subprocess.run([ROOTSTOCK, *words], cwd=tmp_path, capture_output=True, text=True, timeout=30)
        assert done.returncode
        assert cause in done.stderr
        assert not [secret for secret in ("sesame", cluster.password) if secret in done.stdout + done.stderr]
