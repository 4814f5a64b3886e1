@_exported import Combine
@_exported import RootstockFoundation
@_exported import RootstockMarkdown
@_exported import RootstockPredicates
