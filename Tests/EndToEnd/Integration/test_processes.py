"""A store as separate processes, signals, users and the stock sqlite3 shell meet it."""

import os
import shutil
import signal
import subprocess

import pytest

NOBODY = 65534


@pytest.fixture
def store(tmp_path):
    return tmp_path / "ledger.store"


@pytest.fixture
def ledger(outside, store):
    """Starts the tool, and kills whatever a test leaves running."""
    started = []

    def start(*steps):
        command = [outside / "Ledger", *steps]
        started.append(subprocess.Popen(command, env={"LEDGER": str(store)}, stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def output(process, status=0):
    text = process.communicate(timeout=60)[0]
    assert process.returncode == status, text
    return text.strip()


def sqlite(store, sql):
    return subprocess.run(["sqlite3", store, sql], capture_output=True, text=True, check=True).stdout.split()


def test_a_second_process_and_the_stock_shell_read_what_was_saved(ledger, store):
    output(ledger("Cash", "save"))
    assert output(ledger("list")) == "Cash[3, 1, 2]"
    assert sqlite(store, "SELECT name, sum(amount) FROM Account JOIN Entry ON account = Account._id") == ["Cash|6"]
    assert sqlite(store, "PRAGMA integrity_check; PRAGMA foreign_key_check; PRAGMA journal_mode") == ["ok", "wal"]


def test_the_data_layer_links_no_server_library(outside):
    libraries = subprocess.run(["ldd", outside / "Ledger"], capture_output=True, text=True, check=True).stdout
    assert "libsqlite3" in libraries
    assert not [name for name in ("microhttpd", "libpq", "libcrypto", "SwiftSyntax") if name in libraries]


def test_autosave_runs_at_a_normal_exit(ledger):
    output(ledger("Cash"))
    assert output(ledger("list")) == "Cash[3, 1, 2]"


@pytest.mark.parametrize(
    ("steps", "ending"),
    [(["Cash"], signal.SIGINT), (["Cash"], signal.SIGTERM), (["Cash", "save"], signal.SIGKILL)],
    ids=["SIGINT", "SIGTERM", "SIGKILL after a save"],
)
def test_a_signal_loses_nothing(ledger, steps, ending):
    process = ledger(*steps, "wait")
    assert process.stdout.readline() == "waiting\n"
    process.send_signal(ending)
    output(process, status=-ending)
    assert output(ledger("list")) == "Cash[3, 1, 2]"


def test_results_and_loaded_models_follow_another_process(ledger):
    output(ledger("Cash"))
    watcher = ledger("watch")
    assert watcher.stdout.readline() == "Cash[3, 1, 2]\n"
    output(ledger("pay"))
    assert watcher.stdout.readline() == "Cash[3, 1, 2, -1]\n"
    output(ledger("Bank"))
    assert watcher.stdout.readline() == "Cash[3, 1, 2, -1] Bank[3, 1, 2]\n"


def test_processes_create_and_write_one_store_at_once(ledger, store):
    for process in [ledger("many") for _ in range(4)]:
        output(process)
    assert sqlite(store, "SELECT count(*), sum(amount) FROM Entry; PRAGMA integrity_check") == ["800|79600", "ok"]


def test_each_program_has_its_own_default_store(outside, tmp_path):
    for name in "Home", "Work":
        shutil.copy(outside / "Ledger", tmp_path / name)
        subprocess.run([tmp_path / name, name], env={"XDG_DATA_HOME": str(tmp_path / "data")}, check=True)
    for name in "Home", "Work":
        assert sqlite(tmp_path / "data" / name / "default.store", "SELECT name FROM Account") == [name]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("locked/ledger.store", "it is not writable (Permission denied)"),
        ("locked/new.store", "it cannot be created (Permission denied)"),
        ("locked/deeper/new.store", "deeper cannot be created (Permission denied)"),
        ("locked", "it is a folder"),
    ],
)
def test_a_path_that_cannot_be_written_is_explained_and_untouched(outside, public_folder, name, cause):
    tool, locked = shutil.copy(outside / "Ledger", public_folder), public_folder / "locked"
    subprocess.run([tool, "Cash"], env={"LEDGER": str(locked / "ledger.store")}, check=True)
    before = {file: file.read_bytes() for file in locked.iterdir()}
    for file in before:
        file.chmod(0o444)
    locked.chmod(0o555)

    # Root may write anywhere.
    user = NOBODY if os.geteuid() == 0 else None
    environment = {"LEDGER": str(public_folder / name)}
    process = subprocess.Popen([tool, "Bank"], env=environment, user=user, stdout=subprocess.PIPE, text=True)
    assert cause in output(process, status=1)
    assert {file: file.read_bytes() for file in locked.iterdir()} == before
