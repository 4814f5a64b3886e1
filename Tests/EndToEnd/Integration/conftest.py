import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from installation import ROOT, blocks

GUIDE = 'package.targets.append(.executableTarget(name: "Guide", dependencies: frameworks))\n'


def examples(page: str) -> str:
    """The Swift blocks of a Markdown page, joined."""
    return "\n".join(blocks(page, "swift"))


def release(repository: Path) -> str:
    """Makes a repository of the working tree, with a version tag, and returns its URL."""
    for name in "Benchmarks", "Examples", "Sources", "Tests":
        shutil.copytree(ROOT / name, repository / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "Package.swift", repository)
    for words in "init -q", "add .", "commit -q --no-verify -m Release", "tag 0.1.0":
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"]
        subprocess.run([*git, *words.split()], cwd=repository, check=True)
    return repository.as_uri()


@pytest.fixture(scope="session")
def outside(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder of the programs of a package outside the repository, which has the documented manifest."""
    package = tmp_path_factory.mktemp("outside")
    url = release(tmp_path_factory.mktemp("release") / "Rootstock.git")
    manifest = examples("docs/guides/installing.md").replace("https://example.com/Rootstock.git", url)
    (package / "Package.swift").write_text(manifest + GUIDE)
    shutil.copytree(ROOT / "Tests/Apps/Ledger", package / "Sources/Ledger")
    (package / "Sources/Guide").mkdir()
    (package / "Sources/Guide/main.swift").write_text(examples("docs/guides/data.md"))
    command = ["swift", "build", "-debug-info-format", "none", "--disable-index-store"]
    build = subprocess.run(command, cwd=package, capture_output=True, text=True, check=False)
    assert build.returncode == 0, build.stdout + build.stderr
    assert "warning:" not in build.stdout + build.stderr
    return package / ".build/debug"


@pytest.fixture
def public_folder() -> Iterator[Path]:
    """A folder that any user may enter, which pytest's own are not."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)
