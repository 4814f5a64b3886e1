/// The cases of an enumeration that need not be `CaseIterable`.
package enum ReflectedCases {
    /// The kind of an enumeration's metadata, and the places of its counts of cases in its descriptor. Swift's stable
    /// ABI fixes all three.
    private static let enumerationKind = 0x201
    private static let payloadCountOffset = 20
    private static let plainCountOffset = 24

    /// Every case, in order. Nil for another kind of type, and if a case has associated values.
    package static func all<Value>(of type: Value.Type) -> [Value]? {
        let metadata = unsafeBitCast(type as Any.Type, to: UnsafeRawPointer.self)
        guard metadata.load(as: Int.self) == enumerationKind, MemoryLayout<Value>.size <= 2 else { return nil }
        let descriptor = metadata.load(fromByteOffset: MemoryLayout<Int>.size, as: UnsafeRawPointer.self)
        guard descriptor.load(fromByteOffset: payloadCountOffset, as: UInt32.self) & 0xFF_FFFF == 0 else { return nil }
        // Such a value is just the number of its case.
        return (0..<descriptor.load(fromByteOffset: plainCountOffset, as: UInt32.self)).map { number in
            withUnsafeBytes(of: number.littleEndian) { $0.load(as: Value.self) }
        }
    }

    /// The name of a value's case in the source, whatever description its type gives it.
    package static func name<Value>(of value: Value) -> String? { caseName(of: value).map { String(cString: $0) } }
}

@_silgen_name("swift_EnumCaseName")
private func caseName<Value>(of value: Value) -> UnsafePointer<CChar>?
