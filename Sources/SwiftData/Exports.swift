@_exported import RootstockData
