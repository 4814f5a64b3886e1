/// A large value that few records have. It is kept apart, so that the others stay cheap to copy.
package indirect enum Boxed<Value: Hashable & Codable & Sendable>: Hashable, Codable, Sendable {
    case stored(Value)

    package init(_ value: Value) { self = .stored(value) }
    package init(from decoder: any Decoder) throws { self.init(try Value(from: decoder)) }

    package var value: Value {
        switch self {
        case .stored(let value): value
        }
    }

    package func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
}
