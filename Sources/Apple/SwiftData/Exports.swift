@_exported import RootstockData
// It opens Apple's stores, and does the tasks of `rootstock store`.
import RootstockStoreTools
@_exported import RootstockSync
