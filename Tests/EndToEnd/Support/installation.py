"""Packages the build under test, and runs programs where the checkout or the toolchain cannot be seen."""

import functools
import json
import os
import re
import shlex
import socket
import subprocess
from pathlib import Path

import pytest
from toolchain import CONFIGURATION, ROOT


def package(verb: str, **variables: object) -> str:
    """Runs scripts/package, and returns what it prints."""
    settings = {"CONFIGURATION": CONFIGURATION, "COMPRESSION": "1"} | {
        name: str(value) for name, value in variables.items()
    }
    done = subprocess.run(
        [ROOT / "scripts/package", verb], env=os.environ | settings, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@functools.cache
def toolchain() -> Path:
    """The folder of the toolchain's libraries."""
    return Path(json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["paths"]["runtimeResourcePath"])


def hiding(*folders: Path) -> list[str]:
    """The start of a command for which some folders are empty. No other process is affected."""
    unshare = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*unshare, "true"], capture_output=True, check=False).returncode != 0:
        pytest.skip("This machine allows no user namespaces.")
    mounts = [f"mount -t tmpfs none {shlex.quote(str(folder))}" for folder in folders]
    return [*unshare, "sh", "-c", " && ".join([*mounts, 'exec "$@"']), "sh"]


def blocks(page: str | Path, language: str) -> list[str]:
    """The code of a Markdown page in one language."""
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)


def free_ports(count: int) -> list[int]:
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [one.getsockname()[1] for one in sockets]
    for one in sockets:
        one.close()
    return ports


def replacing(text: str, replacements: dict[str, object]) -> str:
    """Replaces in one pass, so that a replacement is never itself replaced."""
    return re.sub("|".join(map(re.escape, replacements)), lambda match: str(replacements[match[0]]), text)
