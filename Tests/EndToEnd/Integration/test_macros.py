"""What the real compiler says about models."""

import re

import pytest
from toolchain import check

# Each mistake, with its message.
MISTAKES = {
    "@Model struct A { var x = 0; init() {} }": "error: '@Model' applies only to a class",
    "@Model class B<T> { init() {} }": "error: a '@Model' class cannot be generic",
    "@Model class C { var x: Int }": "error: '@Model' class 'C' needs an initializer",
    "@Model class D { var x: Int; init() {} }": "error: this initializer does not set 'x'",
    "@Model class E { var description = 0; init() {} }": "error: a stored property of a model cannot be named",
    "@Model class F { var x = 0, y = 0; init() {} }": "error: declare each persisted property on a line of its own",
    "@Model class G { lazy var x = 0; init() {} }": "error: a 'lazy' property cannot be",
    "@Model class H { @Transient var x: Int; init() { x = 0 } }": "error: '@Transient' property 'x' needs a default",
    "@Model class I { @Attribute @Relationship var x = 0; init() {} }": "error: 'x' cannot be both",
    "@Model class K { @Attribute var x: Int { 0 }; init() {} }": "warning: '@Attribute' has no effect except on",
    "@Model class J { var x = 0 { didSet {} }; init() {} }": "warning: 'willSet' and 'didSet' never run",
}

FIXABLE = """import SwiftData

@Model struct Structure {
    var x = 0
    init() {}
}

@Model class Uninitialized {
    var x: Int
}

@Model class Members {
    lazy var a = 0
    @Transient var b: Int
    @Attribute @Relationship var c = 0
    init() {}
}
"""

# What apps write, including types that shadow the ones that an expansion might use.
ACCEPTED = """import SwiftData

struct State {}
struct Observable {}
struct Schema {}
nonisolated enum Kind: Codable { case a }

@Model final class Task {
    var id: UUID
    private(set) var title = ""
    var kind: Kind = .a
    var `default` = 0
    var type = 0
    var record = 0
    var state = 0
    var statePointer = 0
    var keyPaths = 0
    var blank = 0
    var actors = [Actor]()
    @Transient var cache: [Int] = []
    static let limit = 3
    var isEmpty: Bool { title.isEmpty }

    init(id: UUID = UUID()) { self.id = id }
    convenience init(title: String) {
        self.init()
        self.title = title
    }
}

@Model class Actor {
    #Unique<Actor>([\\.name])
    var name: String
    @Relationship(deleteRule: .deny, inverse: \\Task.actors) var tasks: [Task]? = []
    init(name: String) { self.name = name }
}

@available(iOS 26, *)
@Model final class Star: Actor {
    var fee: Decimal
    init(fee: Decimal) {
        self.fee = fee
        super.init(name: "")
    }
}

public enum Library {
    @Model open class Group {
        public var name: String?
        public init() {}
    }
}

@Model private final class Hidden { init() {} }

@ModelActor actor Importer {
    func count() throws -> Int { try modelContext.fetchCount(FetchDescriptor<Task>()) }
}

func search(_ text: String) -> FetchDescriptor<Task> {
    FetchDescriptor(predicate: #Predicate { $0.title.contains(text) }, sortBy: [SortDescriptor(\\.title)])
}
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "Models.swift"


def test_each_mistake_is_named_on_its_line(file):
    file.write_text("\n".join(["import SwiftData", *MISTAKES]))
    messages = check(file).stderr
    for line, message in enumerate(MISTAKES.values(), start=2):
        assert re.search(rf"Models.swift:{line}:\d+: {re.escape(message)}", messages), f"{message}\n{messages}"


def test_fix_its_offer_the_repair(file):
    file.write_text(FIXABLE)
    # A note is followed by the source line, a line of carets, and a replacement that fits on one line.
    offers = re.findall(r"note: (.*)\n.*\n.*\n(?: +(.*))?", check(file).stderr)
    assert offers == [
        ("Make it a class", "class"),
        ("Add one", ""),
        ("Mark it '@Transient'", "@Transient lazy var a = 0"),
        ("Make it optional", "Int?"),
        ("Remove '@Relationship'", ""),
    ]


def test_a_constant_compiles_in_swift_5_as_with_apple(file):
    model = "@Model class A { let id: UUID; init() { id = UUID() } }"
    file.write_text(f"import SwiftData\n{model}")
    assert check(file, "-swift-version", "5").returncode == 0


@pytest.mark.parametrize(
    "flags",
    [
        "-swift-version 5",
        "-swift-version 6",
        "-swift-version 5 -default-isolation MainActor",
        "-swift-version 6 -default-isolation MainActor -enable-upcoming-feature MemberImportVisibility",
    ],
)
def test_models_compile_without_a_warning(file, flags):
    file.write_text(ACCEPTED)
    result = check(file, *flags.split())
    assert (result.returncode, result.stderr) == (0, "")
