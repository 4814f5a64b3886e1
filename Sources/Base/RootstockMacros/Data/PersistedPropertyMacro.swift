import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@_PersistedProperty(index)`: moves a property's value into a typed slot, behind accessors that report to
/// the context.
struct PersistedPropertyMacro: AccessorMacro, PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [AccessorDeclSyntax] {
        guard let property = PersistedProperty(declaration), let index = node.argumentList.first else { return [] }
        let place = "&\(property.slotName), self, _$$statePointer, __$firstProperty + \(index.expression)"
        return [
            """
            @storageRestrictions(initializes: _\(raw: property.name), accesses: \(raw: property.slotName))
            init(initialValue) {
                \(raw: property.slotName).initialize(initialValue)
                _\(raw: property.name) = ()
            }
            """,
            "get { RootstockData._get(\(raw: place)) }",
            "set { RootstockData._set(\(raw: place), newValue) }",
            """
            _modify {
                var value = RootstockData._take(\(raw: place))
                defer { RootstockData._put(\(raw: place), value) }
                yield &value
            }
            """,
        ]
    }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        guard let property = PersistedProperty(declaration) else { return [] }
        // `Void` counts as initialized from the start, so an assignment in `init` goes through the setter and
        // a link made there updates its inverse at once. `ModelChecker` reports forgotten properties instead.
        return [
            "private final var _\(raw: property.name): Swift.Void",
            "@exclusivity(unchecked) private final var \(raw: property.slotName) = \(raw: property.slotExpression)",
        ]
    }
}
