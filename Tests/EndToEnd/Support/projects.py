"""Writes small projects and packages, and runs `rootstock` on them."""

import os
import plistlib
import subprocess
from pathlib import Path

from toolchain import PRODUCTS

# Git may use nothing but the repositories that a test has made.
ENVIRONMENT = os.environ | {"XDG_CACHE_HOME": str(PRODUCTS / "TestCache"), "GIT_ALLOW_PROTOCOL": "file"}


def rootstock(*words: object, cwd: Path, **variables: str) -> subprocess.CompletedProcess[str]:
    command = [str(word) for word in (PRODUCTS / "rootstock", *words)]
    return subprocess.run(command, cwd=cwd, env=ENVIRONMENT | variables, capture_output=True, text=True, check=False)


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def manifest(name: str, targets: str, *, products: str = "", more: str = "") -> str:
    """Unless products are given, the package has one library of its own name."""
    products = products or f'.library(name: "{name}", targets: ["{name}"])'
    head = "// swift-tools-version: 6.2\nimport CompilerPluginSupport\nimport PackageDescription\n"
    arguments = f'name: "{name}", defaultLocalization: "en", products: [{products}], {more} targets: [{targets}]'
    return f"{head}let package = Package({arguments})\n"


def publish(folder: Path, tag: str, files: dict[str, str]) -> str:
    """Commits files to a repository under a version's tag, and returns the revision."""
    write(folder, files)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"]
    for words in "init -q", "add .", f"commit -q --no-verify -m {tag}", f"tag {tag}":
        subprocess.run([*git, *words.split()], cwd=folder, check=True)
    return subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=folder, text=True).strip()


def xcode_project(
    targets: dict[str, str], *, remotes: dict[str, str] | None = None, local: str = "", **settings: str
) -> str:
    """Each target, of some product type, has the folder of its name and links the remote products."""
    objects: dict[str, object] = {
        "list": {"buildConfigurations": ["debug"]},
        "debug": {"name": "Debug", "buildSettings": settings},
        "main": {"isa": "PBXGroup", "children": [f"folder {name}" for name in targets]},
        "local": {"relativePath": local},
        "project": {
            "mainGroup": "main",
            "targets": list(targets),
            "buildConfigurationList": "list",
            "packageReferences": ["local"] * bool(local),
        },
    }
    for product, address in (remotes or {}).items():
        requirement = {"kind": "upToNextMajorVersion", "minimumVersion": "1.0.0"}
        objects[address] = {"repositoryURL": address, "requirement": requirement}
        objects[f"product {product}"] = {"productName": product, "package": address}
    for name, kind in targets.items():
        objects[f"folder {name}"] = {"isa": "PBXFileSystemSynchronizedRootGroup", "path": name}
        objects[name] = {
            "name": name,
            "productType": f"com.apple.product-type.{kind}",
            "fileSystemSynchronizedGroups": [f"folder {name}"],
            "packageProductDependencies": [f"product {product}" for product in remotes or {}],
        }
    return plistlib.dumps({"rootObject": "project", "objects": objects}).decode()


def rows(report: str) -> list[str]:
    """A report's lines after the progress, without the advice and with single spaces."""
    lines = report.partition("did not build.")[2].splitlines()
    return [" ".join(line.split()) for line in lines if line and not line.startswith(("Next: ", "--verbose"))]
