extension CodingUserInfoKey {
    /// Set to true in an encoder to write the numbers of fields as strings.
    package static let numbersAsStrings = CodingUserInfoKey(rawValue: "numbersAsStrings")
}

extension Field: Codable {
    private enum CodingKeys: CodingKey { case type, value, isEncrypted, exactTimes }

    /// What Apple's service and its clients also call some types.
    private static let otherTypeNames: [String: ValueKind] = [
        "ASSET": .asset, "ENCRYPTED_BYTES": .bytes, "NUMBER_INT64": .int64, "NUMBER_DOUBLE": .double,
    ]

    package init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        var name = try container.decodeIfPresent(String.self, forKey: .type)
        isEncrypted = try container.decodeIfPresent(Bool.self, forKey: .isEncrypted) ?? (name == "ENCRYPTED_BYTES")
        exactTimes = try container.decodeIfPresent([Double].self, forKey: .exactTimes)
        guard container.contains(.value), try !container.decodeNil(forKey: .value) else { return }
        let isList = name?.hasSuffix("_LIST")
        if isList == true { name?.removeLast(5) }
        let kind = name.flatMap { Self.otherTypeNames[$0] ?? ValueKind(rawValue: $0) }
        if let name, kind == nil, name != "UNKNOWN" || isList == false {
            throw decoder.problem("\(name) is not a type")
        }

        let inner = try container.superDecoder(forKey: .value)
        guard isList ?? ((try? inner.unkeyedContainer()) != nil) else {
            value = try FieldValue(from: inner, kind: kind)
            return
        }
        var (list, members) = (try inner.unkeyedContainer(), [FieldValue]())
        while !list.isAtEnd { members.append(try FieldValue(from: list.superDecoder(), kind: kind)) }
        if members.contains(where: { $0.kind == .double }) {
            members = members.map { if case .int64(let whole) = $0 { .double(Double(whole)) } else { $0 } }
        }
        guard members.allSatisfy({ $0.kind == members[0].kind }) else {
            throw inner.problem("a list holds values of one type")
        }
        value = .list(kind ?? members.first?.kind, members)
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encodeIfPresent(value?.typeName, forKey: .type)
        try container.encode(value, forKey: .value)
        try container.encodeIfPresent(exactTimes, forKey: .exactTimes)
        if isEncrypted { try container.encode(true, forKey: .isEncrypted) }
    }
}

extension FieldValue: Encodable {
    fileprivate init(from decoder: any Decoder, kind: ValueKind?) throws {
        let single = try decoder.singleValueContainer()
        func number<Number: Decodable & LosslessStringConvertible>(_ type: Number.Type) -> Number? {
            (try? single.decode(type)) ?? (kind == nil ? nil : (try? single.decode(String.self)).flatMap(Number.init))
        }
        func whole() throws -> Int64 {
            guard let whole = number(Int64.self) else {
                throw decoder.problem("expected a whole number of at most 64 bits")
            }
            return whole
        }
        switch kind {
        case .string: self = .string(try single.decode(String.self))
        case .int64: self = .int64(try (try? single.decode(Bool.self)).map { $0 ? 1 : 0 } ?? whole())
        case .timestamp: self = .timestamp(try whole())
        case .double:
            guard let real = number(Double.self), real.isFinite else {
                throw decoder.problem("expected a finite number")
            }
            self = .double(real)
        case .bytes: self = .bytes(try single.decode(Data.self))
        case .reference: self = .reference(try single.decode(Reference.self))
        case .asset: self = .asset(try single.decode(Asset.self))
        case .location: self = .location(try single.decode(Location.self))
        case nil:
            let guesses: [ValueKind] = [.string, .int64, .double, .reference, .location, .asset]
            let value = guesses.lazy.compactMap { try? FieldValue(from: decoder, kind: $0) }.first
            guard let value, value != .asset(Asset(fileChecksum: nil, size: nil)) else {
                throw decoder.problem("this is no value of any type")
            }
            self = value
        }
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        var quotesNumbers: Bool { CodingUserInfoKey.numbersAsStrings.flatMap { encoder.userInfo[$0] as? Bool } == true }
        switch self {
        case .string(let text): try container.encode(text)
        case .int64(let whole), .timestamp(let whole):
            try quotesNumbers ? container.encode(String(whole)) : container.encode(whole)
        case .double(let real): try quotesNumbers ? container.encode(String(real)) : container.encode(real)
        case .bytes(let data): try container.encode(data)
        case .reference(let reference): try container.encode(reference)
        case .asset(let asset): try container.encode(asset)
        case .location(let location): try container.encode(location)
        case .list(_, let members): try container.encode(members)
        }
    }
}

extension Decoder {
    fileprivate func problem(_ text: String) -> DecodingError {
        .dataCorrupted(DecodingError.Context(codingPath: codingPath, debugDescription: text))
    }
}
