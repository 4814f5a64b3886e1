import SwiftSyntaxMacros

var predicateMacros: [any Macro.Type] { [] }
