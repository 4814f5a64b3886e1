import RootstockWire

/// The form in which a store keeps a record, and a conflict the values that were lost.
extension ByteWriter {
    /// - Parameter includingLargeValues: Whether to write the bytes of large values, or only their fingerprints.
    mutating func write(_ record: SyncedRecord, includingLargeValues: Bool = false) {
        write(record.name)
        write(record.type)
        write(lineageOf: record)
        write(record.cells) { writer, cell in
            writer.write(cell.dot)
            writer.write(column: cell.exact)
            writer.write(cell.isEncrypted)
            writer.write(cell.content, includingLargeValues: includingLargeValues)
        }
    }

    mutating func write(lineageOf record: SyncedRecord) {
        write(record.seen)
        write(record.aliases) { $0.write($1) }
        write(record.displaced) { $0.write($1) }
    }

    private mutating func write(_ content: Cell.Content, includingLargeValues: Bool) {
        switch content {
        case .nothing: write(0)
        case .inline(.int64(let integer)): write(tag: 1) { $0.write(integer) }
        case .inline(.double(let real)): write(tag: 2) { $0.write(real) }
        case .inline(.string(let text)): write(tag: 3) { $0.write(text) }
        case .inline(.bytes(let data)): write(tag: 4) { $0.write(data) }
        case .inline(.timestamp(let time)): write(tag: 5) { $0.write(time) }
        case .inline(let other):
            // It was read from JSON, so it can be written as that.
            let encoder = JSONEncoder()
            encoder.outputFormatting = .sortedKeys
            write(tag: 6) { $0.write((try? encoder.encode(Field(other))) ?? Data("{}".utf8)) }
        case .large(let value):
            if includingLargeValues, let bytes = value.bytes { return write(tag: 4) { $0.write(bytes) } }
            write(7)
            write(number: value.fingerprint)
            write(optional: value.checksum)
        }
    }
}

extension ByteReader {
    mutating func record() throws -> SyncedRecord {
        var record = SyncedRecord(name: try text(), type: try text())
        try readLineage(into: &record)
        record.cells = try dictionary { reader in
            let dot = try reader.dot()
            let exact = try reader.column()
            let isEncrypted = try reader.flag()
            return Cell(content: try reader.content(), exact: exact, isEncrypted: isEncrypted, dot: dot)
        }
        return record
    }

    mutating func readLineage(into record: inout SyncedRecord) throws {
        record.seen = try vector()
        record.aliases = try dictionary { try $0.vector() }
        record.displaced = try dictionary { try $0.dot() }
    }

    private mutating func content() throws -> Cell.Content {
        switch try number() {
        case 0: .nothing
        case 1: .inline(.int64(try integer()))
        case 2: .inline(.double(try real()))
        case 3: .inline(.string(try text()))
        case 4: Cell.Content(bytes: Data(try slice()))
        case 5: .inline(.timestamp(try integer()))
        case 6: try JSONDecoder().decode(Field.self, from: Data(slice())).value.map(Cell.Content.inline) ?? .nothing
        case 7: .large(LargeValue(fingerprint: try number(), checksum: try optionalText()))
        default: throw Damage()
        }
    }
}
