/// One component of a key path, such as the `breed`, the `?` or the `name` of `\Dog.breed?.name`.
///
/// Swift cannot take a key path apart, and its description depends on debug symbols. So this reads the object's
/// layout, which Swift calls an implementation detail, and ``Reliance`` checks.
package enum KeyPathStep: Hashable, Sendable {
    case stored(offset: Int)
    /// A computed property, by what identifies it whatever type it is used on.
    case computed(identity: UInt)
    /// The `?` of a chain, or the wrapping of the chain's result.
    case optional
}

extension AnyKeyPath {
    /// The components, or nil if one is of another kind, such as a forced unwrap.
    package var steps: [KeyPathStep]? {
        Reliance.verifyAll()
        return uncheckedSteps
    }

    var uncheckedSteps: [KeyPathStep]? {
        withExtendedLifetime(self) {
            let word = MemoryLayout<Int>.size
            // The components follow the object's header, its key-value-coding string and their own size.
            let buffer = UnsafeRawPointer(Unmanaged.passUnretained(self).toOpaque()) + 3 * word
            let end = word + Int(buffer.load(as: UInt32.self) & 0xFF_FFFF)
            var position = word
            func next<Value: BitwiseCopyable>(_ type: Value.Type) -> Value {
                let size = MemoryLayout<Value>.size
                position = (position + size - 1) / size * size + size
                return buffer.load(fromByteOffset: position - size, as: type)
            }

            var steps: [KeyPathStep] = []
            while position < end {
                let header = next(UInt32.self)
                let payload = header & 0x7F_FFFF
                switch (header >> 24) & 0x7F {
                case 1, 3:
                    steps.append(.stored(offset: Int(payload == 0x7F_FFFF ? next(UInt32.self) : payload)))
                case 2:
                    steps.append(.computed(identity: next(UInt.self)))
                    let (isSettable, hasArguments) = (payload & 0x40_0000 != 0, payload & 0x8_0000 != 0)
                    position += isSettable ? 2 * word : word
                    if hasArguments {
                        let size = Int(next(UInt.self) & 0xFF_FFFF)
                        position += word + size
                    }
                case 4 where payload < 2:
                    steps.append(.optional)
                default:
                    return nil
                }
                // The type of the value so far lies between components.
                if position < end { _ = next(UInt.self) }
            }
            return position == end ? steps : nil
        }
    }
}
