import RootstockSQLite

/// An attribute's default value as a store records it, for programs that add rows without knowing the attribute.
package struct StoredFallback: Codable, Equatable, Sendable {
    enum Kind: String, Codable {
        case constant
        /// One of the values that the default has had, which are not all alike.
        case example
        /// A new UUID for each row, within the value if that is text.
        case identifier
        /// The time at which the row is added, plus the value in seconds.
        case time
        /// That time in seconds since 1970.
        case epochTime
        /// An empty value, since the attribute is required and has no default.
        case placeholder
    }

    /// Where the UUID goes in a text.
    private static let (uppercaseMark, lowercaseMark) = ("{UUID}", "{uuid}")

    let kind: Kind
    private let value: StoredChange.Value

    /// Whether the app itself gives the attribute this value.
    package var isDeclared: Bool { kind != .placeholder }
    /// Whether only the app's own code can make the value, which is another for each row.
    package var isComputed: Bool { kind == .example }
    /// Whether two programs may give a row different values.
    var varies: Bool { kind != .constant && kind != .placeholder }

    /// Nil if a row needs no value, or none can be made.
    /// - Parameter blanks: Two new instances, which show whether the default is the same each time.
    init?(of attribute: AttributeProperty, in blanks: (_Record, _Record)) {
        guard attribute.hasDefault else {
            guard !attribute.isOptional, let empty = attribute.emptyColumn else { return nil }
            self.init(.placeholder, empty)
            return
        }
        guard let first = try? attribute.columnValue(of: blanks.0), first != .null else { return nil }
        let isConstant = first == (try? attribute.columnValue(of: blanks.1))
        let wait = attribute.access.encoding == .date ? Date(column: first)?.timeIntervalSinceNow : nil
        if let wait, !isConstant || abs(wait) < 1 {
            self.init(.time, .real((wait / 60).rounded() * 60 + 0))
        } else if attribute.access.encoding != .date, let seconds = Double(column: first),
            abs(seconds - Date.now.timeIntervalSince1970) < 2
        {
            self.init(.epochTime, .null)
        } else if isConstant {
            self.init(.constant, first)
        } else if attribute.access.encoding == .uuid {
            self.init(.identifier, .null)
        } else if attribute.access.encoding == .text, let text = String(column: first),
            let match = text.firstMatch(of: /[0-9A-F]{8}(?:-[0-9A-F]{4}){3}-[0-9A-F]{12}/.ignoresCase())
        {
            self.init(
                .identifier,
                .text(
                    text.replacing(
                        match.0, with: match.0 == match.0.uppercased() ? Self.uppercaseMark : Self.lowercaseMark)))
        } else {
            self.init(.example, first)
        }
    }

    private init(_ kind: Kind, _ value: SQLValue) {
        self.kind = kind
        self.value = StoredChange.Value(value)
    }

    /// A value for one new row.
    package func column(as encoding: ColumnEncoding) -> SQLValue {
        switch kind {
        case .identifier where encoding == .uuid: UUID().column
        case .identifier:
            .text(
                (String(column: value.column) ?? Self.uppercaseMark).replacing(
                    Self.uppercaseMark, with: UUID().uuidString
                )
                .replacing(Self.lowercaseMark, with: UUID().uuidString.lowercased()))
        case .epochTime:
            encoding == .integer
                ? .integer(Int64(Date.now.timeIntervalSince1970)) : .real(Date.now.timeIntervalSince1970)
        case .time: (Date.now + (Double(column: value.column) ?? 0)).column
        case .constant, .example, .placeholder: value.column
        }
    }
}

extension StoredAttribute {
    /// The column of a row that a program adds without knowing the attribute.
    /// - Parameter isUnique: Whether it is part of a unique key, so that rows cannot all get one value.
    func unknownValue(isUnique: Bool) -> SQLValue {
        if isUnique, fallback?.kind != .identifier {
            if isOptional { return .null }
            switch type {
            case "UUID": return UUID().column
            case "String", "URL": return .text(UUID().uuidString)
            case "Data": return .blob(Array(UUID().uuidString.utf8))
            case "Int", "Int64", "Double": return .integer(.random(in: -(1 << 52)..<0))
            case "Date": return Date.now.column
            default: break
            }
        }
        let value = fallback?.column(as: encoding) ?? .null
        // In an external column, text is the name of a file.
        return isExternal ? value.bytes.map(SQLValue.blob) ?? value : value
    }
}
