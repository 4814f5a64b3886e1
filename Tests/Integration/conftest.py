import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from toolchain import ROOT, examples

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Outside",
    dependencies: [.package(name: "Rootstock", path: "%s")],
    targets: ["Ledger", "Guide"].map {
        .executableTarget(name: $0, dependencies: [.product(name: "SwiftData", package: "Rootstock")])
    }
)
"""


@pytest.fixture(scope="session")
def outside(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder of the programs of a package outside the repository, which import only SwiftData."""
    package = tmp_path_factory.mktemp("outside")
    (package / "Package.swift").write_text(MANIFEST % ROOT)
    shutil.copytree(Path(__file__).parent / "Ledger", package / "Sources/Ledger")
    (package / "Sources/Guide").mkdir()
    (package / "Sources/Guide/main.swift").write_text(examples("docs/data.md"))
    build = subprocess.run(["swift", "build"], cwd=package, capture_output=True, text=True, check=False)
    assert build.returncode == 0, build.stdout + build.stderr
    assert "warning:" not in build.stdout + build.stderr
    return package / ".build/debug"


@pytest.fixture
def public_folder() -> Iterator[Path]:
    """A folder that any user may enter, which pytest's own are not."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)
