/// Turns a keyed archive into an object and, in reverse, an object into an archive.
open class NSSecureUnarchiveFromDataTransformer: ValueTransformer {
    /// The classes that an archive may hold. Override it to add your own.
    open class var allowedTopLevelClasses: [AnyClass] {
        [
            NSArray.self, NSDictionary.self, NSSet.self, NSString.self, NSNumber.self, NSDate.self, NSData.self,
            NSURL.self, NSUUID.self, NSNull.self,
        ]
    }

    /// The object in an archive, or nil if the value is not an archive of allowed classes.
    open override func transformedValue(_ value: Any?) -> Any? {
        guard let data = value as? Data else { return nil }
        let classes = Self.allowedTopLevelClasses + NSSecureUnarchiveFromDataTransformer.allowedTopLevelClasses
        return try? NSKeyedUnarchiver.unarchivedObject(ofClasses: classes, from: data)
    }

    /// An archive of the value, or nil if it does not support secure coding.
    open override func reverseTransformedValue(_ value: Any?) -> Any? {
        guard let value, value as AnyObject is any NSSecureCoding else { return nil }
        return try? NSKeyedArchiver.archivedData(withRootObject: value, requiringSecureCoding: true)
    }
}
