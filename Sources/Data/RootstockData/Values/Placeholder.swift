import RootstockRuntime

/// Makes an empty value of a type, for a property that must return something although its row has vanished.
enum Placeholder {
    static func make<Value>(_: Value.Type, depth: Int = 0) -> Value? {
        if let optional = Value.self as? any OptionalValue.Type { return (optional.absent as Any) as? Value }
        if let native = Value.self as? any ColumnValue.Type { return native.placeholder as? Value }
        if let cases = Value.self as? any CaseIterable.Type, let first = cases.firstCase as? Value { return first }
        if Value.self is any RawRepresentable.Type || Value.self is any CodingKey.Type,
            let first = ReflectedCases.all(of: Value.self)?.first
        {
            return first
        }
        guard depth < 16, let decodable = Value.self as? any Decodable.Type else { return nil }
        return (try? decodable.init(from: EmptyDecoder(depth: depth + 1))) as? Value
    }
}

extension CaseIterable {
    fileprivate static var firstCase: Self? { allCases.first }
}

/// Answers every request with a placeholder: zero, empty or nil.
private struct EmptyDecoder: Decoder, SingleValueDecodingContainer, UnkeyedDecodingContainer {
    let depth: Int
    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }
    var count: Int? { 0 }
    var isAtEnd: Bool { true }
    var currentIndex: Int { 0 }

    func decodeNil() -> Bool { true }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        guard let value = Placeholder.make(type, depth: depth) else {
            throw CodingProblem(description: "no empty value")
        }
        return value
    }

    func container<Key>(keyedBy _: Key.Type) -> KeyedDecodingContainer<Key> { .init(Keyed(decoder: self)) }
    func unkeyedContainer() -> any UnkeyedDecodingContainer { self }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }
    func nestedContainer<Key>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> { container(keyedBy: type) }
    func nestedUnkeyedContainer() -> any UnkeyedDecodingContainer { self }
    func superDecoder() -> any Decoder { self }

    private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let decoder: EmptyDecoder
        var codingPath: [any CodingKey] { [] }
        /// An enumeration with associated values decodes the one case that is named here.
        var allKeys: [Key] { MemoryLayout<Key>.size <= 2 ? Placeholder.make(Key.self).map { [$0] } ?? [] : [] }

        func contains(_ key: Key) -> Bool { false }
        func decodeNil(forKey key: Key) -> Bool { true }
        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value { try decoder.decode(type) }
        func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedDecodingContainer { decoder }
        func superDecoder() -> any Decoder { decoder }
        func superDecoder(forKey key: Key) -> any Decoder { decoder }

        func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedDecodingContainer<Nested> {
            decoder.container(keyedBy: type)
        }
    }
}
