"""What the tests refer to, from the index that the compiler writes during a debug build."""

import ctypes
import shutil
from collections.abc import Callable
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from .interface import PRODUCTS
from .table import ROOT

# The browser tests drive the examples.
TESTED_FOLDERS = (ROOT / "Tests", ROOT / "Examples")
RECORD_DEPENDENCY = 2


class Text(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("length", c_size_t))

    def __bytes__(self) -> bytes:
        return ctypes.string_at(self.data, self.length)


class Index:
    """The part of the toolchain's libIndexStore that lists the symbols in each file."""

    def __init__(self, folder: Path) -> None:
        toolchain = Path(shutil.which("swiftc") or "swiftc").resolve().parents[1]
        self.library = ctypes.CDLL(str(toolchain / "lib/libIndexStore.so"))
        self.store = c_void_p(self.call("store_create", c_void_p, c_char_p(bytes(folder)), None))
        if not self.store:
            raise SystemExit(f"There is no index in {folder}. Run `swift build --build-tests` first.")

    def call(self, name: str, result: type | None, *arguments: object) -> Any:  # noqa: ANN401
        function = getattr(self.library, f"indexstore_{name}")
        function.restype = result
        return function(*arguments)

    def each(self, name: str, kind: type, visit: Callable[[Any], None], *arguments: object) -> None:
        def callback(_: int, element: object) -> bool:
            visit(element)
            return True

        self.call(name, c_bool, *arguments, None, CFUNCTYPE(c_bool, c_void_p, kind)(callback))

    def units(self) -> list[bytes]:
        names: list[bytes] = []
        self.each("store_units_apply_f", Text, lambda name: names.append(bytes(name)), self.store, 0)
        return names

    def records(self, unit: bytes, is_wanted: Callable[[Path], bool]) -> list[bytes]:
        reader = c_void_p(self.call("unit_reader_create", c_void_p, self.store, c_char_p(unit), None))
        names: list[bytes] = []

        def note(address: int) -> None:
            if self.call("unit_dependency_get_kind", c_int, c_void_p(address)) == RECORD_DEPENDENCY:
                names.append(bytes(self.call("unit_dependency_get_name", Text, c_void_p(address))))

        if is_wanted(Path(bytes(self.call("unit_reader_get_main_file", Text, reader)).decode())):
            self.each("unit_reader_dependencies_apply_f", c_void_p, note, reader)
        self.call("unit_reader_dispose", None, reader)
        return names

    def symbols(self, record: bytes) -> set[str]:
        reader = c_void_p(self.call("record_reader_create", c_void_p, self.store, c_char_p(record), None))
        found: set[str] = set()

        def note(address: int) -> None:
            found.add(bytes(self.call("symbol_get_usr", Text, c_void_p(address))).decode())

        self.each("record_reader_symbols_apply_f", c_void_p, note, reader, c_bool(True))
        self.call("record_reader_dispose", None, reader)
        return found


def is_tested(file: Path) -> bool:
    # The index keeps files that have since been removed.
    return any(file.is_relative_to(folder) for folder in TESTED_FOLDERS) and file.is_file()


def used_by_tests() -> set[str]:
    """The identifier of each symbol that a test, or an app that tests drive, refers to."""
    index = Index(PRODUCTS / "index/store")
    records = [record for unit in index.units() for record in index.records(unit, is_tested)]
    return {usr for record in records for usr in index.symbols(record)}
