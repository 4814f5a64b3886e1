import RootstockSQLite

extension JSONText {
    /// The JSON in bytes that are JSON, or an archive of JSON, or an archive of Foundation's collections and values.
    package static func unwrapping(_ bytes: [UInt8]) -> String? {
        guard bytes.starts(with: BinaryPropertyList.signature) else { return validating(bytes) }
        guard let root = try? ArchivedObject(rootOf: bytes) else { return nil }
        // An archive holds equal values once, so its JSON may be far longer, but not without bound.
        var room = 100 * bytes.count
        return root.data.map(validating) ?? archived(root, depth: 0, room: &room)
    }

    /// Whether bytes are JSON, or an archive of JSON.
    package static func isWrapped(in bytes: [UInt8]) -> Bool {
        let content = bytes.starts(with: BinaryPropertyList.signature) ? try? ArchivedObject(rootOf: bytes).data : bytes
        return content.flatMap(validating) != nil
    }

    private static func validating(_ bytes: [UInt8]) -> String? {
        guard !bytes.contains(0),
            (try? JSONSerialization.jsonObject(with: Data(bytes), options: .fragmentsAllowed)) != nil
        else { return nil }
        return String(validating: bytes, as: UTF8.self)
    }

    private static func archived(_ object: ArchivedObject, depth: Int, room: inout Int) -> String? {
        room -= 1
        guard depth < 64, room > 0 else { return nil }
        if let json = archivedValue(object) {
            room -= json.utf8.count
            return json
        }
        switch object.className {
        case "NSArray", "NSMutableArray", "NSSet", "NSMutableSet":
            var elements: [String] = []
            for element in object.elements {
                guard let json = archived(element, depth: depth + 1, room: &room) else { return nil }
                elements.append(json)
            }
            return "[\(elements.joined(separator: ","))]"
        case "NSDictionary", "NSMutableDictionary":
            var members: [(key: String, json: String)] = []
            for (key, value) in object.entries {
                let name = if case .integer(let number) = key.value { String(number) } else { key.string }
                guard let name, let json = archived(value, depth: depth + 1, room: &room) else { return nil }
                room -= name.utf8.count
                members.append((name, json))
            }
            return self.object(members)
        default: return nil
        }
    }

    private static func archivedValue(_ object: ArchivedObject) -> String? {
        if let text = object.string { return string(text) }
        if let bytes = object.data { return value(.blob(bytes), encoding: .data) }
        switch (object.value, object.className) {
        case (.null, _), (_, "NSNull"): return "null"
        case (.bool(let flag), _): return String(flag)
        case (.integer(let integer), _): return String(integer)
        case (.real(let real), _): return number(real)
        case (_, "NSDate"):
            guard case .real(let seconds) = object["NS.time"].value else { return nil }
            return number(seconds)
        case (_, "NSUUID"): return object["NS.uuidbytes"].data.map { value(.blob($0), encoding: .uuid) }
        case (_, "NSURL") where object["NS.base"].isNull: return object["NS.relative"].string.map(string)
        default: return nil
        }
    }
}
