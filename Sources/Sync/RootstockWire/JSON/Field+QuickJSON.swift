import RootstockSupport

extension Field: QuickJSON {
    init(from reader: inout JSONReader) throws {
        let start = reader
        do { self = try Self.usual(from: &reader) } catch {
            reader = start
            self = try reader.readSlowly()
        }
    }

    private static func usual(from reader: inout JSONReader) throws -> Field {
        var field = Field(nil)
        var typeName: String?
        // A value that comes before its type.
        var early: JSONReader?
        try reader.object { reader, key in
            switch key {
            case "type": try reader.read(into: &typeName)
            case "value" where field.value == nil && early == nil:
                if reader.take("null") { return }
                if let typeName {
                    field.value = try FieldValue(from: &reader, typeName: typeName)
                } else {
                    early = JSONReader(try reader.skipValue())
                }
            case "isEncrypted" where !field.isEncrypted: field.isEncrypted = try reader.read()
            case "exactTimes": try reader.read(into: &field.exactTimes)
            default: throw UnusualJSON()
            }
        }
        if var early {
            let name = typeName ?? (early.peek() == "\"" ? ValueKind.string : .int64).rawValue
            field.value = try FieldValue(from: &early, typeName: name)
            guard early.peek() == nil else { throw UnusualJSON() }
        }
        guard field.value != nil || typeName == nil else { throw UnusualJSON() }
        return field
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("type", value?.typeName)
            try writer.member("value") { try value?.write(to: &$0) ?? $0.append("null") }
            try writer.member("exactTimes", exactTimes)
            if isEncrypted { try writer.member("isEncrypted", true) }
        }
    }
}

extension FieldValue {
    fileprivate init(from reader: inout JSONReader, typeName: String) throws {
        if let kind = ValueKind(rawValue: typeName) {
            try self.init(from: &reader, kind: kind)
        } else {
            let kind = try need(typeName.hasSuffix("_LIST") ? ValueKind(rawValue: String(typeName.dropLast(5))) : nil)
            self = .list(kind, try reader.list { try FieldValue(from: &$0, kind: kind) })
        }
    }

    private init(from reader: inout JSONReader, kind: ValueKind) throws {
        switch kind {
        case .string: self = .string(try reader.string())
        case .int64: self = .int64(try reader.integer())
        case .timestamp: self = .timestamp(try reader.integer())
        case .double: self = .double(try reader.read())
        case .bytes: self = .bytes(try need(Data(base64Encoded: reader.string())))
        case .reference: self = .reference(try reader.read())
        case .asset: self = .asset(try reader.readSlowly())
        case .location: self = .location(try reader.readSlowly())
        }
    }

    fileprivate func write(to writer: inout JSONWriter) throws {
        switch self {
        case .string(let text): writer.write(text)
        case .int64(let whole), .timestamp(let whole): writer.write(whole)
        case .double(let real): try writer.write(real)
        case .bytes(let data): writer.write(data.base64EncodedString())
        case .reference(let reference): try reference.write(to: &writer)
        case .asset, .location: try writer.writeSlowly(self)
        case .list(_, let members): try writer.list(members) { try $1.write(to: &$0) }
        }
    }
}

extension Reference.Action: QuickJSON {}
extension Participant.Permission: QuickJSON {}
extension ModifyRecords.OperationType: QuickJSON {}

extension QuickJSON where Self: RawRepresentable<String> {
    init(from reader: inout JSONReader) throws { self = try need(Self(rawValue: reader.string())) }
    func write(to writer: inout JSONWriter) { writer.write(rawValue) }
}
