import SwiftSyntaxMacros

var viewMacros: [any Macro.Type] { [PreviewMacro.self, QueryMacro.self] }
