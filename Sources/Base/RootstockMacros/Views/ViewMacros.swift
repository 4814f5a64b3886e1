import SwiftSyntaxMacros

var viewMacros: [any Macro.Type] { [EntryMacro.self, PreviewableMacro.self, PreviewMacro.self, QueryMacro.self] }
