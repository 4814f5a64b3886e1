"""Fails if the working tree's public API breaks code that compiled at a commit.

scripts/api_check.py COMMIT            compares with that commit
scripts/api_check.py release           compares with the recorded API of the last release
scripts/api_check.py --record COMMIT   records that commit as the last release
"""

import json
import lzma
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).parents[1]
CACHE = ROOT / ".build/api"
# It is kept, so that the check needs neither the history nor a second build.
RELEASE = ROOT / "Tests/Fixtures/released-api.json.xz"
HARMLESS = ROOT / "Tests/Fixtures/harmless-api-changes.txt"
# Between them, these hold every module that a user can import.
PRODUCT = "RootstockFrameworks"
TESTING = "RootstockTesting"

Node = dict[str, Any]


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)


def run(*command: str | Path, folder: Path = ROOT) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        fail(f"{' '.join(map(str, command[:4]))} failed:\n{(done.stdout + done.stderr)[-4000:]}")
    return done.stdout


def is_promised(node: Node) -> bool:
    """An underscored protocol counts, because its extensions are API of the types that conform to it."""
    is_underscored = "declKind" in node and node["name"].startswith("_") and node["declKind"] != "Protocol"
    # The digester calls `package` internal.
    return not is_underscored and not node.get("isInternal") and node["kind"] != "Import"


def promised(root: Node) -> Node:
    """A tree without the declarations, and the conformances, that users cannot rely on."""
    hidden = {node.get("usr") for node in root["children"] if not is_promised(node)}

    def prune(node: Node) -> Node:
        lists = {
            "children": [prune(child) for child in node.get("children", []) if is_promised(child)],
            "conformances": [prune(one) for one in node.get("conformances", []) if one.get("usr", "") not in hidden],
        }
        return node | {key: value for key, value in lists.items() if key in node}

    return prune(root)


def describe(modules: list[str], search: list[str | Path]) -> Node:
    """The digester's tree of some compiled modules. They are taken as one, so a name may move among them."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "api.json"
        names = [word for module in modules for word in ("-module", module)]
        flags = ["-abort-on-module-fail", "-avoid-location", "-avoid-tool-args"]
        run("swift", "api-digester", "-dump-sdk", *names, *search, *flags, "-o", file)
        tree = json.loads(file.read_text())
    if not tree["ABIRoot"].get("children"):
        fail(f"The digester found no API in {', '.join(modules)}.")
    return tree


def breaks(before: Node, after: Node) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        old, new, report = (Path(scratch) / name for name in ("old.json", "new.json", "report.txt"))
        for file, tree in (old, before), (new, after):
            file.write_text(json.dumps(tree | {"ABIRoot": promised(tree["ABIRoot"])}))
        run("swift", "api-digester", "-diagnose-sdk", "-input-paths", old, "-input-paths", new, "-o", report)
        # The rest is headings.
        return [line for line in report.read_text().splitlines() if line and not line.startswith("/*")]


def describe_package(package: Path) -> Node:
    print(f"Building {package}…", file=sys.stderr)
    flags = os.environ.get("SWIFT_FLAGS", "").split()
    run("swift", "build", "--product", PRODUCT, *flags, folder=package)
    run("swift", "build", "--target", TESTING, *flags, folder=package)
    products = (package / ".build/debug").resolve()
    objects = (products / f"{PRODUCT}.product/Objects.LinkFileList").read_text()
    compiled = sorted(file.stem for file in products.glob("Modules/*.swiftmodule"))
    modules = [name for name in compiled if f"/{name}.build/" in objects or name == TESTING]
    maps = [*package.glob("Sources/**/module.modulemap"), *products.glob("C*.build/module.modulemap")]
    search = ["-I", products / "Modules", "-module-cache-path", products / "ModuleCache"]
    tree = describe(modules, search + [word for file in maps for word in ("-I", file.parent)])
    manifest = json.loads(run("swift", "package", "dump-package", folder=package))
    return tree | {"products": sorted(product["name"] for product in manifest["products"])}


def describe_commit(commit: str) -> Node:
    """Builds a commit once, and keeps its description."""
    cached = CACHE / f"{commit}.json"
    if not cached.exists():
        source = CACHE / "source"
        shutil.rmtree(source, ignore_errors=True)
        source.mkdir(parents=True)
        run("git", "archive", "--output", source / "source.tar", commit)
        run("tar", "-xf", "source.tar", folder=source)
        cached.write_text(json.dumps(describe_package(source)))
        shutil.rmtree(source)
    return json.loads(cached.read_text())


def describe_base(base: str) -> Node:
    if base == "release":
        return json.loads(lzma.decompress(RELEASE.read_bytes()))
    return describe_commit(run("git", "rev-parse", "--verify", f"{base}^{{commit}}").strip())


def main(arguments: list[str]) -> int:
    if len(arguments) == 2 and arguments[0] == "--record":
        RELEASE.write_bytes(lzma.compress(json.dumps(describe_base(arguments[1])).encode()))
        return 0
    if len(arguments) != 1 or arguments[0].startswith("-"):
        fail("Name the commit or the tag to compare with, as in: make api-check BASE=main")
    before = describe_base(arguments[0])
    after = describe_package(ROOT)

    gone = set(before.pop("products")) - set(after.pop("products"))
    found = [f"Product {name} has been removed" for name in sorted(gone)]
    harmless = HARMLESS.read_text().splitlines()
    found += [line for line in breaks(before, after) if line not in harmless]
    print("\n".join(found) or f"Nothing that was public in {arguments[0]} is broken.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
