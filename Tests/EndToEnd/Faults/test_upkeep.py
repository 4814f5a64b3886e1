"""`rootstock store`: backing up, restoring, migrating and pruning."""

import json
import sqlite3
import subprocess
from contextlib import closing

from cloud import ROOTSTOCK
from test_kills import WORKLOAD, expect_sound, finish, kill, start


def store_command(*arguments, status=0):
    result = subprocess.run([ROOTSTOCK, "store", *map(str, arguments)], capture_output=True, text=True, check=False)
    assert result.returncode == status, result.stderr
    return result.stderr if status else result.stdout


def program(folder, *arguments):
    """The workload with fixed arguments, as an app has none."""
    script = folder / "app"
    script.write_text(f"#!/bin/sh\n# ROOTSTOCK_STORE_TASK\nexec {WORKLOAD} {' '.join(map(str, arguments))}\n")
    script.chmod(0o700)
    return script


def dump(store):
    with closing(sqlite3.connect(store)) as connection:
        return list(connection.iterdump())


def test_a_backup_of_a_busy_store_is_restored_with_its_files(tmp_path):
    store, backup = tmp_path / "a.store", tmp_path / "copy.store"
    writer = start(store, "save", "a")
    for _ in range(3):
        writer.stdout.readline()
    store_command("backup", store, "--output", backup)
    assert "Quit it" in store_command("restore", backup, "--into", store, status=1)
    assert "exists" in store_command("backup", store, "--output", backup, status=1)
    kill(writer, 0.05)

    replaced = json.loads(store_command("restore", backup, "--into", store, "--json"))["replaced"]
    shown = [finish(start(each, "show", "a"))[0].split() for each in (backup, store, replaced)]
    assert shown[0] == shown[1]
    assert 3 <= int(shown[1][1]) <= int(shown[2][1])
    expect_sound(store, files=2)


def test_a_damaged_backup_replaces_nothing(tmp_path):
    store, backup = tmp_path / "a.store", tmp_path / "copy.store"
    finish(start(store, "save", "a", 2))
    store_command("backup", store, "--output", backup)
    next((tmp_path / "copy.store-external").iterdir()).unlink()
    assert "damaged" in store_command("restore", backup, "--into", store, status=1)
    expect_sound(store, files=2)


def test_a_dry_run_tells_what_the_migration_then_does(tmp_path):
    store = tmp_path / "a.store"
    finish(start(store, "fill"))
    app, before = program(tmp_path, store, "migrate"), dump(store)
    (planned,) = json.loads(store_command("migrate", app, "--dry-run", "--json"))
    assert planned["losses"] == ["Row.draft"]
    assert dump(store) == before
    assert not list(tmp_path.glob("*.backup"))

    (done,) = json.loads(store_command("migrate", app, "--json"))
    assert (done["steps"], done["losses"]) == (planned["steps"], planned["losses"])
    assert dump(done["backup"]) == before
    assert "needs no change" in store_command("migrate", app)


def test_only_prune_drops_what_an_app_does_not_declare(tmp_path):
    store = tmp_path / "a.store"
    finish(start(store, "build", "new", 2))
    app = program(tmp_path, store, "build", "old", 1)
    assert "Entry.stars, Entry.scans, Scan" in store_command("migrate", app)
    assert "would be dropped" in store_command("prune", app, "--dry-run")
    expect_sound(store, files=2)

    assert "were dropped" in store_command("prune", app)
    expect_sound(store, files=0)
    expect_sound(next(tmp_path.glob("*.backup")), files=2)
    assert finish(start(store, "build", "old", 1)) == ["saved 3"]


def test_prune_drops_what_it_is_told_to_unless_the_store_is_in_use(tmp_path):
    store = tmp_path / "a.store"
    writer = start(store, "build", "new")
    writer.stdout.readline()
    assert "Quit it" in store_command("prune", store, "--drop", "Scan.image", status=1)
    kill(writer, 0)
    assert "only Scan.image, Scan.entry" in store_command("prune", store, "--drop", "Scan.imag", status=1)
    store_command("prune", store, "--drop", "Scan.image")
    expect_sound(store, files=0)
