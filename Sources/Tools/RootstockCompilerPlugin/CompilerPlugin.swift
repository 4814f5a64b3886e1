@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// The entry point of a package's macros. It stands in for `SwiftCompilerPlugin`, which the toolchain lacks.
public protocol CompilerPlugin {
    /// Creates the plug-in.
    init()
    /// The macros that it implements.
    var providingMacros: [any Macro.Type] { get }
}

extension CompilerPlugin {
    /// Answers the compiler's requests until it has no more.
    public static func main() throws {
        let provider = Provider(macros: Self().providingMacros)
        try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: provider).main()
    }
}

private struct Provider: PluginProvider {
    private struct UnknownMacro: Error, CustomStringConvertible {
        let description: String
    }

    let macros: [any Macro.Type]

    func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
        guard let macro = macros.first(where: { String(reflecting: $0) == "\(moduleName).\(typeName)" }) else {
            throw UnknownMacro(description: "\(moduleName) does not list \(typeName) among its providingMacros.")
        }
        return macro
    }
}
