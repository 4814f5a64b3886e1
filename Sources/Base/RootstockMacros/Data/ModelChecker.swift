import SwiftDiagnostics
import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Reports what is wrong with a `@Model` declaration, with a fix-it where there is one obvious repair.
struct ModelChecker<Context: MacroExpansionContext> {
    let context: Context

    /// Returns the class if it can be expanded, even with errors in its members.
    func check(_ declaration: some DeclGroupSyntax, marker: AttributeSyntax) -> ClassDeclSyntax? {
        guard let model = declaration.as(ClassDeclSyntax.self) else {
            let fix = declaration.as(StructDeclSyntax.self).map {
                FixIt.replacing(
                    $0.structKeyword, with: $0.structKeyword.with(\.tokenKind, .keyword(.class)),
                    titled: "Make it a class")
            }
            context.diagnose(.error("'@Model' applies only to a class"), at: marker, fix: fix)
            return nil
        }
        if let parameters = model.genericParameterClause {
            context.diagnose(.error("a '@Model' class cannot be generic, because it names one table"), at: parameters)
            return nil
        }
        for member in model.memberBlock.members {
            if let variable = member.decl.as(VariableDeclSyntax.self), variable.isStoredInstanceProperty {
                check(variable)
            }
            if let block = member.decl.as(IfConfigDeclSyntax.self) { checkNoStoredProperty(in: block) }
        }
        checkInitializers(of: model)
        return model
    }

    private func check(_ variable: VariableDeclSyntax) {
        if let transient = variable.attributes.first(named: "Transient") {
            return checkTransient(variable, marker: transient)
        }
        guard let property = PersistedProperty(variable) else { return explainUnpersistable(variable) }
        if property.attribute != nil, let relationship = property.relationship {
            context.diagnose(
                .error("'\(property.name)' cannot be both an '@Attribute' and a '@Relationship'"), at: relationship,
                fix: .removing(relationship))
        }
        if ["description", "persistentModelID", "modelContext", "persistentBackingData"].contains(property.name) {
            context.diagnose(
                .error("a stored property of a model cannot be named '\(property.name)'; rename it"),
                at: property.binding.pattern)
        }
        if let observers = property.binding.accessorBlock {
            context.diagnose(
                .warning(
                    "'willSet' and 'didSet' never run on a persisted property; "
                        + "put this code in a computed property that wraps '\(property.name)'"), at: observers)
        }
    }

    private func explainUnpersistable(_ variable: VariableDeclSyntax) {
        guard !variable.modifiers.contains(anyOf: .override) else { return }
        guard variable.modifiers.contains(anyOf: .lazy) else {
            return context.diagnose(.error("declare each persisted property on a line of its own"), at: variable)
        }
        let marked: DeclSyntax = "\(variable.leadingTrivia)@Transient \(variable.with(\.leadingTrivia, []))"
        context.diagnose(
            .error("a 'lazy' property cannot be persisted"), at: variable.modifiers,
            fix: .replacing(variable, with: marked, titled: "Mark it '@Transient'"))
    }

    private func checkTransient(_ variable: VariableDeclSyntax, marker: AttributeSyntax) {
        for binding in variable.bindings where binding.initializer == nil {
            guard let type = binding.typeAnnotation?.type, !type.isSpelledOptional else { continue }
            context.diagnose(
                .error("'@Transient' property '\(binding.pattern.trimmed)' needs a default value or an optional type"),
                at: binding,
                fix: .replacing(type, with: "\(type.trimmed)?" as TypeSyntax, titled: "Make it optional"))
        }
    }

    private func checkNoStoredProperty(in block: IfConfigDeclSyntax) {
        for clause in block.clauses {
            for member in clause.elements?.as(MemberBlockItemListSyntax.self) ?? [] {
                guard let property = PersistedProperty(member.decl) else { continue }
                context.diagnose(
                    .error("'\(property.name)' cannot be persisted inside '#if'; move it out or mark it '@Transient'"),
                    at: member)
            }
        }
    }

    private func checkInitializers(of model: ClassDeclSyntax) {
        let initializers = model.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }
        let required = model.persistedProperties.filter(\.mustBeInitialized)
        if initializers.isEmpty {
            let parameters = required.map { "\($0.identifier): \($0.binding.typeAnnotation?.type.trimmed ?? "")" }
            let body = required.map { "        self.\($0.identifier) = \($0.identifier)\n" }.joined()
            let added: DeclSyntax = "\n\n    init(\(raw: parameters.joined(separator: ", "))) {\n\(raw: body)    }"
            let members = model.memberBlock.members
            context.diagnose(
                .error("'@Model' class '\(model.name.text)' needs an initializer"), at: model.name,
                fix: .replacing(members, with: members + [MemberBlockItemSyntax(decl: added)], titled: "Add one"))
        }
        for initializer in initializers where !initializer.modifiers.contains(anyOf: .convenience) {
            guard let body = initializer.body else { continue }
            let assigned = AssignmentFinder(in: body)
            for property in required where !assigned.names.contains(property.name) && !assigned.neverReturns {
                context.diagnose(
                    .error("this initializer does not set '\(property.name)', which has no default value"),
                    at: initializer.initKeyword)
            }
        }
    }
}

/// Collects the names on the left of every `=` in a body.
private final class AssignmentFinder: SyntaxVisitor {
    private(set) var names: Set<String> = []
    private(set) var neverReturns = false

    init(in body: CodeBlockSyntax) {
        super.init(viewMode: .sourceAccurate)
        let last = body.statements.last?.item
        let callee = last?.as(FunctionCallExprSyntax.self)?.calledExpression.trimmedDescription
        neverReturns =
            last?.is(ThrowStmtSyntax.self) == true || callee == "fatalError" || callee == "preconditionFailure"
        walk(body)
    }

    override func visit(_ node: AssignmentExprSyntax) -> SyntaxVisitorContinueKind {
        // The parent is a folded operator or an unfolded sequence; either starts with the target.
        let before = node.parent?.children(viewMode: .sourceAccurate).prefix { $0.id != node.id } ?? []
        names.formUnion(before.flatMap { $0.tokens(viewMode: .sourceAccurate) }.map(\.withoutBackticks))
        return .skipChildren
    }
}
