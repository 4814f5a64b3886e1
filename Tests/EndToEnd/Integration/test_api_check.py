"""What `make api-check` takes for a break, in a small module."""

import subprocess

import api_check
import pytest

BEFORE = """
public protocol Store { func save() }
public struct Note: Hashable {
    public var text: String
    public func share(with name: String) {}
    public func _expand() {}
    package func helper() {}
}
public struct _Slot {}
package protocol Shared {}
extension Note: Shared {}
"""


def describe(source, folder):
    (folder / "Kit.swift").write_text(source)
    command = ["swiftc", "-emit-module", "-module-name", "Kit", "-package-name", "Kit", "Kit.swift"]
    subprocess.run(command, cwd=folder, check=True)
    return api_check.describe(["Kit"], ["-I", folder])


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return describe(BEFORE, tmp_path_factory.mktemp("before"))


def test_additions_pass_and_so_does_what_is_no_promise(before, tmp_path):
    after = """
        public protocol Store { func save() }
        public struct Note: Hashable, Codable {
            public var text: String
            public func share(with name: String) {}
            public func archive() {}
        }
        public struct Folder {}
        """
    assert api_check.breaks(before, describe(after, tmp_path)) == []


def test_each_break_is_named(before, tmp_path):
    after = """
        public protocol Store { func save(); func erase() }
        public struct Note { public var text: Substring }
        """
    found = "\n".join(api_check.breaks(before, describe(after, tmp_path)))
    for name in "Store.erase()", "Note.text", "Note.share(with:)", "Hashable":
        assert name in found
