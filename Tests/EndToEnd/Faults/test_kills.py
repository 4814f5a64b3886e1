"""kill -9 at random moments, and many processes on one store."""

import itertools
import os
import random
import shutil
import sqlite3
import subprocess
import threading
import time
from contextlib import closing
from pathlib import Path

import requests
from cloud import CONTAINER, ROOTSTOCK, ZONE, codes, operation

WORKLOAD = ROOTSTOCK.parent / "Workload"
KILLS = 500 if "ROOTSTOCK_SOAK" in os.environ else 8


def start(*arguments, env=None):
    process = subprocess.Popen([WORKLOAD, *map(str, arguments)], env=env or {}, stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline() == "starting\n"
    return process


def finish(process):
    lines = process.stdout.read().splitlines()
    assert process.wait(timeout=120) == 0
    return lines


def kill(process, seconds):
    """Returns what the process had said by then."""
    time.sleep(seconds)
    process.kill()
    lines = process.stdout.read().splitlines()
    assert process.wait() in (0, -9)
    return lines


def expect_sound(store, files):
    report = subprocess.run([ROOTSTOCK, "check", store], capture_output=True, text=True, check=False)
    assert report.stdout == "The store is sound.\n", report.stdout + report.stderr
    folder = Path(f"{store}-external")
    assert len(list(folder.iterdir()) if folder.exists() else []) == files


def last_save(store, env=None):
    """The number of the last save that a store has whole."""
    (line,) = finish(start(store, "show", "a", env=env))
    numbers = [int(word) for word in line.split()]
    assert numbers in ([], [1]) or numbers == [-numbers[-1], numbers[-1]]
    expect_sound(store, files=len(numbers))
    return max(numbers, default=0)


def kill_while_saving(store, dice, env=None):
    """Returns the last save that was acknowledged."""
    process = start(store, "save", "a", env=env)
    lines = [process.stdout.readline()] if dice.random() < 0.9 else []
    lines += kill(process, dice.uniform(0, 0.1))
    return int(lines[-1].split()[1]) if lines else 0


def test_saves_with_external_data(tmp_path):
    dice, store, known = random.Random(1), tmp_path / "a.store", 0
    for _ in range(KILLS):
        known = max(known, kill_while_saving(store, dice))
        found = last_save(store)
        assert found in (known, known + 1)
        known = found
    assert known >= KILLS // 2


def test_migrations(tmp_path):
    dice, original, store = random.Random(2), tmp_path / "old", tmp_path / "new/a.store"
    finish(start(original / "a.store", "fill"))
    duration, interrupted = None, 0
    for _ in range(KILLS + 1):
        shutil.rmtree(store.parent, ignore_errors=True)
        shutil.copytree(original, store.parent)
        if duration:
            interrupted += not kill(start(store, "migrate"), dice.uniform(0, duration))
        process, begin = start(store, "migrate"), time.monotonic()
        assert finish(process) == ["300 rows, 3 images"]
        duration = duration or time.monotonic() - begin
        expect_sound(store, files=3)
    assert interrupted > 0


def test_older_builds_and_partial_schemas(tmp_path):
    dice, store, saved = random.Random(5), tmp_path / "a.store", {}
    finish(start(store, "build", "old", 1))
    for _ in range(KILLS):
        names = dice.sample(["old", "new", "job"], dice.randint(1, 3))
        processes = {name: start(store, "build", name) for name in names}
        for name, process in processes.items():
            for line in kill(process, dice.uniform(0, 0.15)):
                number = int(line.split()[1])
                assert number not in saved
                saved[number] = name
    for name in ["old", "new", "job"]:
        saved[int(finish(start(store, "build", name, 1))[0].split()[1])] = name

    tally, *lines = finish(start(store, "builds"))
    entries = {int(number): name for number, name in map(str.split, lines)}
    assert len(entries) == len(lines)
    assert set(entries.values()) == {"old", "new"}
    assert {number: entries.get(number, "job") for number in saved} == saved
    assert int(tally) == max(saved)
    expect_sound(store, files=list(entries.values()).count("new"))
    assert not list(tmp_path.glob("*.backup"))


def test_sync(tmp_path, server):
    env = {
        "ROOTSTOCK_DATA_DIR": str(tmp_path),
        "ROOTSTOCK_CLOUD_URL": server.url,
        "ROOTSTOCK_CLOUD_CONTAINER": CONTAINER,
        "ROOTSTOCK_API_TOKEN": server.api_token,
        "ROOTSTOCK_USER_TOKEN": server.user("ada"),
    }
    dice, sender, receiver, known = random.Random(3), tmp_path / "a.store", tmp_path / "b.store", 0
    for number in range(1, KILLS + 1):
        known = max(known, kill_while_saving(sender, dice, env))
        kill(start(receiver, "show", "a", env=env), dice.uniform(0, 0.15))
        found = last_save(sender)
        assert found in (known, known + 1)
        known = found
        if number % 4 == 0:
            assert (last_save(sender, env), last_save(receiver, env)) == (known, known)


def test_server_writes(server):
    dice, token = random.Random(4), server.user("ada")
    server.client(token).change_zone("create")
    numbers, acknowledged = itertools.count(), set()

    def write_pairs(client):
        for number in numbers:
            pair = [operation("create", f"{number}{side}", text="x" * 2000) for side in "ab"]
            try:
                if codes(client.modify(*pair, zoneID=ZONE)) == ["ok", "ok"]:
                    acknowledged.add(number)
            except requests.RequestException:
                return

    for _ in range(KILLS):
        writers = [threading.Thread(target=write_pairs, args=[server.client(token)]) for _ in range(3)]
        for writer in writers:
            writer.start()
        time.sleep(dice.uniform(0.01, 0.1))
        server.process.kill()
        server.process.communicate()
        for writer in writers:
            writer.join()
        server.start()

    names, page = set(), {"moreComing": True, "syncToken": None}
    while page["moreComing"]:
        page = server.client(token).call("records/changes", zoneID=ZONE, syncToken=page["syncToken"], desiredKeys=[])
        names |= {record["recordName"] for record in page["records"]}
    stored = {int(name[:-1]) for name in names}
    assert acknowledged
    assert stored >= acknowledged
    assert len(names) == 2 * len(stored)


def test_eight_processes_create_and_write_one_store(tmp_path):
    store, writers = tmp_path / "a.store", "abcdefgh"
    commands = [[WORKLOAD, store, "save", writer, "10"] for writer in writers]
    for process in [subprocess.Popen(command, env={}, stdout=subprocess.PIPE, text=True) for command in commands]:
        assert finish(process)[-1] == "saved 10"
    assert [finish(start(store, "show", writer)) for writer in writers] == [["-10 10"]] * 8
    expect_sound(store, files=16)


def test_eight_processes_migrate_and_write_one_store(tmp_path):
    store = tmp_path / "a.store"
    finish(start(store, "fill"))
    commands = [[WORKLOAD, store, "migrate", writer, "20"] for writer in "abcdefgh"]
    for process in [subprocess.Popen(command, env={}, stdout=subprocess.PIPE, text=True) for command in commands]:
        assert finish(process)[-1] == "300 rows, 3 images"
    with closing(sqlite3.connect(store)) as connection:
        assert connection.execute("SELECT count(*) FROM Row").fetchone() == (460,)
    expect_sound(store, files=3)
    assert len(list(tmp_path.glob("*.backup"))) == 1
