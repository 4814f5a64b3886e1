import SwiftSyntaxMacros

let dataMacros: [any Macro.Type] = []
