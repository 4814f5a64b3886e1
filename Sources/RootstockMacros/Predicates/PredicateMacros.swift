import SwiftSyntaxMacros

let predicateMacros: [any Macro.Type] = []
