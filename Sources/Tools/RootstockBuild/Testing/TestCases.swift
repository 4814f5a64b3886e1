import RootstockSource

/// The XCTest cases of a module. Linux cannot find them at run time, so they are read from the source.
struct TestCases {
    struct Method {
        let name: String
        let isAsync: Bool
        let place: TestPlace
    }

    struct TestClass {
        let name: String
        /// With those that it inherits, by name. A generic class has none.
        let methods: [Method]
        /// The position of its file among the module's, if only that file can name it.
        let privateFile: Int?
    }

    private typealias Declared = (type: SourceFacts.TypeDeclaration, file: SourceFile)

    private static let support = SupportModule.tests.rawValue

    private let module: Module
    private var declared: [Declared] = []
    private var aliases: [String: String] = [:]
    private(set) var classes: [TestClass] = []

    init(in module: Module) {
        self.module = module
        let files = module.withDependencies.filter { $0.importedNames.contains(Self.support) }.flatMap(
            \.sources)
        guard !files.isEmpty else { return }
        declared = files.flatMap { file in file.facts.types.map { ($0, file) } }
        aliases = files.reduce(into: [:]) { $0.merge($1.facts.aliases) { $1 } }
        for (number, file) in module.sources.enumerated() {
            for type in file.facts.types where !type.isExtension {
                guard let lineage = lineage(of: (type, file), depth: 0) else { continue }
                let methods = Dictionary(lineage.flatMap(methods).map { ($0.name, $0) }) { override, _ in override }
                let sorted = type.isGeneric ? [] : methods.values.sorted { $0.name < $1.name }
                classes.append(TestClass(name: type.name, methods: sorted, privateFile: type.isPrivate ? number : nil))
            }
        }
    }

    /// The class and its superclasses up to `XCTestCase`, or nil if they do not lead there.
    private func lineage(of child: Declared, depth: Int) -> [Declared]? {
        guard let written = child.type.supertypes.first, depth < 8 else { return nil }
        let names = sequence(first: written) { aliases[$0] }.prefix(8)
        if names.contains("XCTestCase") { return [child] }
        // Several types may have the name, and only a test case can be meant.
        let parents = declared.filter {
            !$0.type.isExtension && $0.type.name != child.type.name && names.contains($0.type.simpleName)
        }
        let nearest =
            parents.filter { $0.file.url == child.file.url }
            + parents.filter { $0.file.url != child.file.url && !$0.type.isPrivate }
        return nearest.lazy.compactMap { lineage(of: $0, depth: depth + 1) }.first.map { [child] + $0 }
    }

    private func methods(of owner: Declared) -> [Method] {
        let parts = declared.filter { part in
            part.type.name == owner.type.name
                && (part.file.url == owner.file.url || (!owner.type.isPrivate && part.type.isExtension))
        }
        return parts.flatMap { part, file in
            part.testMethods.map {
                Method(name: $0.name, isAsync: $0.isAsync, place: TestPlace(path: file.url.path, line: $0.line))
            }
        }
    }

    private func identifier(of type: TestClass) -> String {
        // Private classes in different files may have one name.
        let isShared = type.privateFile != nil && classes.count { $0.name == type.name } > 1
        return "\(module.name).\(type.name)" + (isShared ? "#\(type.privateFile ?? 0)" : "")
    }

    var tests: [TestResult] {
        classes.flatMap { type in
            type.methods.map { TestResult(identifier: "\(identifier(of: type))/\($0.name)", place: $0.place) }
        }
    }

    /// What follows the text of a file that has private test cases.
    func privateList(ofFile number: Int) -> String {
        guard classes.contains(where: { $0.privateFile == number }) else { return "" }
        return
            "\nimport \(Self.support)\nnonisolated func _tests\(number)() -> [_TestClass] {\n\(list(ofFile: number))\nreturn _classes }\n"
    }

    /// The program that runs them, and those of Swift Testing.
    var runnerSource: String {
        """
        import func \(Self.support)._runTests
        import struct \(Self.support)._TestClass
        @testable import \(module.name)

        @main enum _Runner {
            static func main() {
                \(list(ofFile: nil))
                \(Set(classes.compactMap(\.privateFile)).sorted().map { "_classes += _tests\($0)()" }.joined(separator: "\n"))
                _runTests(_classes)
            }
        }
        """
    }

    /// Statements that collect the private classes of a file, or with nil all the others.
    private func list(ofFile number: Int?) -> String {
        let statements = classes.filter { $0.privateFile == number && !$0.methods.isEmpty }.map { type in
            let methods = type.methods.map { method in
                let name = method.name.debugDescription
                return method.isAsync
                    ? ".waiting(\(name)) { nonisolated(unsafe) let test = $0; try await test.`\(method.name)`() }"
                    : ".plain(\(name)) { try $0.`\(method.name)`() }"
            }
            return
                "_classes.append(_TestClass(\(type.name).self, \(identifier(of: type).debugDescription), [\n\(methods.joined(separator: ",\n"))]))"
        }
        return (["var _classes: [_TestClass] = []"] + statements).joined(separator: "\n")
    }
}
