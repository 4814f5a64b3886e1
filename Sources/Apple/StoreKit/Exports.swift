@_exported import RootstockFoundation
