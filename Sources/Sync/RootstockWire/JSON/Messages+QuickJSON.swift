import RootstockSupport

extension Item: QuickJSON where Value: QuickJSON {
    init(from reader: inout JSONReader) throws {
        let start = reader
        do { self = .value(try reader.read()) } catch {
            reader = start
            self = try reader.readSlowly()
        }
    }

    func write(to writer: inout JSONWriter) throws {
        switch self {
        case .value(let value): try value.write(to: &writer)
        case .failure(let failure): try writer.writeSlowly(failure)
        }
    }
}

extension ModifyRecords: QuickJSON {
    init(from reader: inout JSONReader) throws {
        var operations: [Operation]?
        var zoneID: ZoneID?
        var atomic: Bool?
        var desiredKeys: [String]?
        var apnsToken: String?
        try reader.object { reader, key in
            switch key {
            case "operations": try reader.read(into: &operations)
            case "zoneID": try reader.read(into: &zoneID)
            case "atomic": try reader.read(into: &atomic)
            case "desiredKeys": try reader.read(into: &desiredKeys)
            case "apnsToken": try reader.read(into: &apnsToken)
            default: throw UnusualJSON()
            }
        }
        self.init(try need(operations), zoneID: zoneID, atomic: atomic)
        self.desiredKeys = desiredKeys
        self.apnsToken = apnsToken
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("operations", operations)
            try writer.member("zoneID", zoneID)
            try writer.member("atomic", atomic)
            try writer.member("desiredKeys", desiredKeys)
            try writer.member("apnsToken", apnsToken)
        }
    }
}

extension ModifyRecords.Operation: QuickJSON {
    init(from reader: inout JSONReader) throws {
        var operationType: ModifyRecords.OperationType?
        var record: Record?
        var desiredKeys: [String]?
        try reader.object { reader, key in
            switch key {
            case "operationType": try reader.read(into: &operationType)
            case "record": try reader.read(into: &record)
            case "desiredKeys": try reader.read(into: &desiredKeys)
            default: throw UnusualJSON()
            }
        }
        try self.init(need(operationType), need(record))
        self.desiredKeys = desiredKeys
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("operationType", operationType)
            try writer.member("record", record)
            try writer.member("desiredKeys", desiredKeys)
        }
    }
}

extension LookupRecords: QuickJSON {
    init(from reader: inout JSONReader) throws {
        var records: [Entry]?
        var zoneID: ZoneID?
        var desiredKeys: [String]?
        var includeExactTimes: Bool?
        try reader.object { reader, key in
            switch key {
            case "records": try reader.read(into: &records)
            case "includeExactTimes": try reader.read(into: &includeExactTimes)
            case "zoneID": try reader.read(into: &zoneID)
            case "desiredKeys": try reader.read(into: &desiredKeys)
            default: throw UnusualJSON()
            }
        }
        self.init([], zoneID: zoneID, desiredKeys: desiredKeys)
        self.records = try need(records)
        self.includeExactTimes = includeExactTimes
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("records", records)
            try writer.member("includeExactTimes", includeExactTimes)
            try writer.member("zoneID", zoneID)
            try writer.member("desiredKeys", desiredKeys)
        }
    }
}

extension LookupRecords.Entry: QuickJSON {
    init(from reader: inout JSONReader) throws {
        var recordName: String?
        var desiredKeys: [String]?
        try reader.object { reader, key in
            switch key {
            case "recordName": try reader.read(into: &recordName)
            case "desiredKeys": try reader.read(into: &desiredKeys)
            default: throw UnusualJSON()
            }
        }
        self.init(recordName: try need(recordName), desiredKeys: desiredKeys)
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("recordName", recordName)
            try writer.member("desiredKeys", desiredKeys)
        }
    }
}

extension RecordList: QuickJSON {
    init(from reader: inout JSONReader) throws {
        var records: [Item<Record>]?
        var continuationMarker: String?
        var syncToken: String?
        try reader.object { reader, key in
            switch key {
            case "records": try reader.read(into: &records)
            case "continuationMarker": try reader.read(into: &continuationMarker)
            case "syncToken": try reader.read(into: &syncToken)
            default: throw UnusualJSON()
            }
        }
        self.init(try need(records), continuationMarker: continuationMarker)
        self.syncToken = syncToken
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("records", records)
            try writer.member("continuationMarker", continuationMarker)
            try writer.member("syncToken", syncToken)
        }
    }
}

extension ZoneChanges: QuickJSON {
    init(from reader: inout JSONReader) throws {
        var zoneID: ZoneID?
        var records: [Record]?
        var syncToken: String?
        var moreComing: Bool?
        try reader.object { reader, key in
            switch key {
            case "zoneID": try reader.read(into: &zoneID)
            case "records": try reader.read(into: &records)
            case "syncToken": try reader.read(into: &syncToken)
            case "moreComing": try reader.read(into: &moreComing)
            default: throw UnusualJSON()
            }
        }
        try self.init(
            zoneID: need(zoneID), records: need(records), syncToken: need(syncToken), moreComing: need(moreComing))
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("zoneID", zoneID)
            try writer.member("records", records)
            try writer.member("syncToken", syncToken)
            try writer.member("moreComing", moreComing)
        }
    }
}

extension Zones: QuickJSON where Entry: QuickJSON {
    init(from reader: inout JSONReader) throws {
        var zones: [Entry]?
        try reader.object { reader, key in
            switch key {
            case "zones": try reader.read(into: &zones)
            default: throw UnusualJSON()
            }
        }
        self.init(try need(zones))
    }

    func write(to writer: inout JSONWriter) throws {
        try writer.object { writer in
            try writer.member("zones", zones)
        }
    }
}
