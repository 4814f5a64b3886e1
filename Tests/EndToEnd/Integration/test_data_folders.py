"""Apps of one name, as `rootstock run` builds them from different folders."""

import os
import shutil
import subprocess

from toolchain import PRODUCTS

TOOL = """import SwiftData
@Model final class MODEL { var text = ""; init() {} }
let context = ModelContext(try ModelContainer(for: MODEL.self))
context.insert(MODEL())
try context.save()
print(try context.fetchCount(FetchDescriptor<MODEL>()))
"""


def test_each_app_keeps_its_data_through_an_upgrade_and_a_move(tmp_path):
    def run(place, model=None, **variables):
        folder = tmp_path / place / "Notes"
        if model:
            folder.mkdir(parents=True)
            (folder / "main.swift").write_text(TOOL.replace("MODEL", model))
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("ROOTSTOCK_")}
        homes = {"XDG_CACHE_HOME": str(PRODUCTS / "TestCache"), "XDG_DATA_HOME": str(tmp_path / "share")}
        return int(subprocess.check_output([PRODUCTS / "rootstock", "run", folder], env=inherited | homes | variables))

    # Data from before folders had owners, which the app that starts first must not take.
    assert run("kitchen", "Recipe", ROOTSTOCK_DATA_DIR=str(tmp_path / "share/Notes")) == 1
    assert run("office", "Invoice") == 1
    assert run("kitchen") == 2
    assert run("cafe", "Recipe") == 1
    shutil.move(tmp_path / "office", tmp_path / "moved")
    assert [run("moved"), run("kitchen"), run("cafe")] == [2, 3, 2]
