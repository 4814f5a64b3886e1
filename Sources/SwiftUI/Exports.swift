@_exported import RootstockUI
@_exported import RootstockWeb
@_exported import UIKit
