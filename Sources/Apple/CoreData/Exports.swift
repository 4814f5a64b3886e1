@_exported import CloudKit
@_exported import RootstockFoundation
@_exported import RootstockPredicates
