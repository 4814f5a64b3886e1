import Foundation
import RootstockSource
import SwiftIfConfig
import SwiftSyntax

/// Answers `#if` as the compiler will, once ``ConditionAdapter`` has written the answers about systems and modules in.
struct Conditions: BuildConfiguration {
    let surroundings: Surroundings
    private let compiler: StaticBuildConfiguration

    init(_ surroundings: Surroundings) throws {
        self.surroundings = surroundings
        let json = Data(surroundings.compilerConfiguration.utf8)
        compiler = try JSONDecoder().decode(StaticBuildConfiguration.self, from: json)
    }

    func canImport(_ module: String) -> Bool {
        surroundings.modules.contains(module) && !surroundings.hiddenModules.contains(module)
    }

    func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
        canImport(importPath.first?.1 ?? "")
    }

    func isActiveTargetOS(name: String) -> Bool {
        (name == "OSX" ? "macOS" : name) == surroundings.platform || compiler.isActiveTargetOS(name: name)
    }

    func isCustomConditionSet(name: String) -> Bool { compiler.isCustomConditionSet(name: name) }
    func hasFeature(name: String) -> Bool { compiler.hasFeature(name: name) }
    func hasAttribute(name: String) -> Bool { compiler.hasAttribute(name: name) }
    func isActiveTargetArchitecture(name: String) -> Bool { compiler.isActiveTargetArchitecture(name: name) }
    func isActiveTargetEnvironment(name: String) -> Bool { compiler.isActiveTargetEnvironment(name: name) }
    func isActiveTargetRuntime(name: String) -> Bool { compiler.isActiveTargetRuntime(name: name) }
    func isActiveTargetPointerAuthentication(name: String) -> Bool { false }
    func isActiveTargetObjectFormat(name: String) -> Bool { compiler.isActiveTargetObjectFormat(name: name) }
    var targetPointerBitWidth: Int { compiler.targetPointerBitWidth }
    var targetAtomicBitWidths: [Int] { compiler.targetAtomicBitWidths }
    var endianness: Endianness { compiler.endianness }
    var languageVersion: VersionTuple { compiler.languageVersion }
    var compilerVersion: VersionTuple { compiler.compilerVersion }
}

/// Makes a file take the branches that it would take on its own platform.
final class ConditionAdapter: SyntaxVisitor {
    private let notes: Notes
    private var isInCondition = false

    init(_ notes: Notes) {
        self.notes = notes
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
        isInCondition = true
        if let condition = node.condition { walk(condition) }
        isInCondition = false
        return .visitChildren
    }

    override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
        guard isInCondition, let name = node.arguments.firstToken(viewMode: .sourceAccurate)?.text else {
            return .visitChildren
        }
        switch node.calledExpression.trimmedDescription {
        case "os": answer(node, notes.conditions.isActiveTargetOS(name: name))
        case "canImport":
            answer(node, notes.conditions.canImport(name))
            notes.facts.mentionedModules.insert(name)
        default: break
        }
        return .skipChildren
    }

    private func answer(_ question: FunctionCallExprSyntax, _ answer: Bool) {
        notes.replace(question, with: "\(answer)")
        notes.facts.dependsOnPlatform = true
    }
}
