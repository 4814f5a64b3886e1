@_exported import RootstockUI
