/// A type that the user defaults can hold.
public protocol _DefaultsValue {
    /// Reads the value, if there is one.
    static func _read(from store: UserDefaults, key: String) -> Self?
    /// Writes the value.
    func _write(to store: UserDefaults, key: String)
}

extension _DefaultsValue {
    /// Reads the value, if there is one of this type.
    public static func _read(from store: UserDefaults, key: String) -> Self? {
        let object = store.object(forKey: key)
        // An `Int` stands for a `Double` too, as it does on Apple's systems.
        return object as? Self ?? (object as? Int).map(Double.init) as? Self
    }

    /// Writes the value.
    public func _write(to store: UserDefaults, key: String) { store.set(self, forKey: key) }
}

extension Bool: _DefaultsValue {}
extension Int: _DefaultsValue {}
extension Double: _DefaultsValue {}
extension String: _DefaultsValue {}
extension Data: _DefaultsValue {}
extension Date: _DefaultsValue {}

extension URL: _DefaultsValue {
    /// Reads an address from its text.
    public static func _read(from store: UserDefaults, key: String) -> URL? {
        store.string(forKey: key).flatMap(URL.init(string:))
    }

    /// Writes the address as text.
    public func _write(to store: UserDefaults, key: String) { store.set(absoluteString, forKey: key) }
}
