// `rootstock build` imports this module into every file of an app. Apple's modules bring these along, so apps leave them out.

@_exported import Combine
@_exported import FoundationNetworking
@_exported import RootstockFoundation
@_exported import RootstockMarkdown
@_exported import RootstockPredicates

/// Writes what `_HasFieldDefaults` requires. `rootstock build` adds both to the structs that an app's models store.
@attached(member, names: named(_$defaultValue))
public macro _FieldDefaults() = #externalMacro(module: "RootstockMacros", type: "FieldDefaultsMacro")
