import RootstockSupport

/// Codes a string in the formats of Apple's systems: a text without attributes as a string, and any other as a list in which
/// each run's text is followed by its attributes. For many runs they write a table of attributes, which is read too.
extension AttributedString: @retroactive Codable {
    /// Reads a string with its attributes.
    public init(from decoder: any Decoder) throws {
        if let plain = try? decoder.singleValueContainer().decode(String.self) {
            self.init(plain)
            return
        }
        self.init()
        let tabled = try? decoder.container(keyedBy: TableKey.self)
        let table = try tabled?.decode([RunAttributes].self, forKey: .attributeTable) ?? []
        var list = try tabled?.nestedUnkeyedContainer(forKey: .runs) ?? decoder.unkeyedContainer()
        while !list.isAtEnd {
            let text = try list.decode(String.self)
            guard let position = try? list.decode(Int.self) else {
                append(AttributedString(text, attributes: try list.decode(RunAttributes.self).values))
                continue
            }
            guard table.indices.contains(position) else {
                throw DecodingError.dataCorruptedError(
                    in: list, debugDescription: "The table has no attributes at \(position).")
            }
            append(AttributedString(text, attributes: table[position].values))
        }
    }

    private enum TableKey: CodingKey { case runs, attributeTable }

    /// Writes a string with its attributes.
    public func encode(to encoder: any Encoder) throws {
        guard runs.contains(where: { $0.attributes != AttributeContainer() }) else {
            var container = encoder.singleValueContainer()
            return try container.encode(String(unicodeScalars))
        }
        var list = encoder.unkeyedContainer()
        for run in runs {
            try list.encode(String(unicodeScalars[run.range]))
            try list.encode(RunAttributes(values: run.attributes))
        }
    }
}

extension String {
    fileprivate init(_ scalars: some Sequence<Unicode.Scalar>) { self.init(UnicodeScalarView(scalars)) }
}

/// The attributes of one run, by name.
private struct RunAttributes: Codable {
    private struct Name: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    /// Keeps the attributes that this program does not know, so that saving the string again loses none.
    private enum Unknown: AttributedStringKey {
        typealias Value = [String: AnyCoded]
        static let name = "RootstockUnknownAttributes"
    }

    var values = AttributeContainer()

    init(values: AttributeContainer) { self.values = values }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: Name.self)
        for name in container.allKeys {
            if let coding = AttributeCoding.all.first(where: { $0.name == name.stringValue }) {
                try coding.read(container.superDecoder(forKey: name), &values)
            } else {
                var unknown = values[Unknown.self] ?? [:]
                unknown[name.stringValue] = try container.decode(AnyCoded.self, forKey: name)
                values[Unknown.self] = unknown
            }
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Name.self)
        var rest = values
        for (name, value) in rest[Unknown.self].take() ?? [:] {
            try container.encode(value, forKey: Name(stringValue: name))
        }
        for coding in AttributeCoding.all {
            if let value = coding.take(&rest) { try container.encode(value, forKey: Name(stringValue: coding.name)) }
        }
        if rest != AttributeContainer() {
            warn(
                "An AttributedString is coded without the attributes that the app has declared itself, as on an iPhone."
            )
        }
    }
}
