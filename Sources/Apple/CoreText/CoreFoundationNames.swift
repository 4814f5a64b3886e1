// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Linux's Core Foundation types are not bridged to Swift's, so Foundation's classes take their names.

/// An address.
public typealias CFURL = NSURL
/// An array.
public typealias CFArray = NSArray
/// A string.
public typealias CFString = NSString
/// An error.
public typealias CFError = NSError

/// What went wrong.
public func CFErrorCopyDescription(_ error: CFError) -> CFString { NSString(string: error.localizedDescription) }

/// The number of an error within its domain.
public func CFErrorGetCode(_ error: CFError) -> Int { error.code }
