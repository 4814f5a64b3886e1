import CRootstockRuntime

/// What Swift's runtime knows of an object that is given by its bare address.
///
/// With this a context holds its models weakly, without the side table that a `weak` reference allocates for each object.
package enum ObjectAddress {
    /// The object, unless its deinitializer has begun.
    package static func revive(_ address: UnsafeMutableRawPointer) -> AnyObject? {
        rootstock_try_retain(address) ? Unmanaged<AnyObject>.fromOpaque(address).takeRetainedValue() : nil
    }

    package static func isDeallocating(_ address: UnsafeMutableRawPointer) -> Bool {
        rootstock_is_deallocating(address)
    }

    /// Whether the object has a single strong reference. Asking in Swift takes a second one to an `AnyObject`.
    package static func hasOneReference(_ address: UnsafeMutableRawPointer) -> Bool {
        rootstock_has_one_reference(address)
    }
}
