"""`rootstock export` and `rootstock import`, on the samples of the released formats."""

import csv
import json
import os
import shutil
import signal
import subprocess
import time

import pytest
from cloud import ROOTSTOCK
from installation import ROOT

EXPORT = ROOT / "Tests/Fixtures/Formats/export-1/garden.json"


@pytest.fixture
def rootstock(tmp_path):
    shutil.copytree(ROOT / "Tests/Fixtures/Formats/store-1", tmp_path, dirs_exist_ok=True)

    def run(*words, status=0, given=None):
        result = subprocess.run([ROOTSTOCK, *words], cwd=tmp_path, input=given, capture_output=True, text=True)
        assert result.returncode == status, result.stderr
        return result.stderr if status else result.stdout

    return run


def test_the_released_export_imports_whole(rootstock):
    report = json.loads(rootstock("import", "-", "--into", "new.store", "--json", given=EXPORT.read_text()))
    assert report["added"] == {"Bed": 1, "Pest": 2, "Plant": 1, "Tree": 1}
    assert rootstock("export", "new.store") == rootstock("export", "garden.store")
    assert rootstock("check", "new.store") == "The store is sound.\n"


def test_a_table_goes_out_and_comes_back_edited(rootstock, tmp_path):
    rootstock("export", "garden.store", "--model", "pest", "--output", "Pest.csv")
    file = tmp_path / "Pest.csv"
    assert file.stat().st_mode & 0o777 == 0o600
    assert sorted(row["name"] for row in csv.DictReader(file.open(encoding="utf-8-sig"))) == ["Aphid", "Slug"]
    assert "exists" in rootstock("export", "garden.store", "--output", "garden.store", status=1)

    file.write_text(file.read_text().replace("Slug", "Snail") + ",Mole\n")
    assert "Line 2" in rootstock("import", "Pest.csv", "--into", "garden.store", status=1)
    assert "Pest  1 added, 1 updated" in rootstock("import", "Pest.csv", "--into", "garden.store", "--update")
    assert "Snail" in rootstock("export", "garden.store", "--model", "Pest")


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("import garden.store --into new.store", 1, "not one of Apple's"),
        ("import missing.csv --into garden.store", 1, "No such file"),
        ("import /dev/null --into new.store", 1, "let the app create the store"),
        ("import /dev/null --into garden.store", 2, "--model which of these the rows are: Bed, Pest"),
        ("import missing.csv", 2, "--into"),
        ("import a.csv --into garden.store --time-zone Mars", 2, "Mars"),
        ("export garden.store --model Weed", 1, "only Bed, Pest, Plant, Tree"),
        ("export garden.store --output all.csv", 2, "--model"),
        ("export missing.store", 1, "cannot be found"),
    ],
)
def test_mistakes_name_their_cause(rootstock, words, status, cause):
    assert cause in rootstock(*words.split(), status=status)


def test_a_schema_with_an_external_number_is_refused(rootstock):
    given = EXPORT.read_text().replace('"integer","isExternal":false', '"integer","isExternal":true', 1)
    assert "Plant.count cannot be external" in rootstock("import", "-", "--into", "new.store", given=given, status=1)


def test_an_interrupted_import_leaves_no_files(tmp_path):
    rows = ",".join(f'{{"_model":"Pest","_id":{key},"name":"x"}}' for key in range(1, 1_000_000))
    file = tmp_path / "in.json"
    file.write_text(EXPORT.read_text().split('"rows":[')[0] + f'"rows":[{rows}]}}')
    with subprocess.Popen([ROOTSTOCK, "import", file, "--into", tmp_path / "new.store"]) as job:
        while list(tmp_path.iterdir()) == [file]:
            assert job.poll() is None
            time.sleep(0.05)
        job.terminate()
        assert job.wait(timeout=30) == -signal.SIGTERM
    assert list(tmp_path.iterdir()) == [file]


def test_json_streams_in_and_out(tmp_path):
    def peak_kilobytes(*words):
        process = subprocess.Popen([ROOTSTOCK, *words], cwd=tmp_path, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        assert status == 0
        return usage.ru_maxrss

    start = EXPORT.read_text().split('"rows":[')[0]
    peaks = []
    for count in 1_500, 5_500:
        with (tmp_path / "in.json").open("w") as file:
            file.write(start + '"rows":[')
            for key in range(1, count + 1):
                file.write("," * (key > 1) + json.dumps({"_model": "Pest", "_id": key, "name": "x" * 2_000}))
            file.write("]}")
        store = f"{count}.store"
        peaks.append((peak_kilobytes("import", "in.json", "--into", store), peak_kilobytes("export", store)))
    assert all(large - small < 4_000 for small, large in zip(*peaks, strict=True)), peaks
