import SwiftSyntaxMacros

let viewMacros: [any Macro.Type] = []
