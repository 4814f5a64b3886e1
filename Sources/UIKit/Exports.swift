@_exported import RootstockFoundation

@_exported import class RootstockUI.UIImage
@_exported import enum RootstockUI.UIKeyboardType
@_exported import struct RootstockUI.UITextContentType
