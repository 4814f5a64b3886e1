@_exported import RootstockData
@_exported import RootstockSync
