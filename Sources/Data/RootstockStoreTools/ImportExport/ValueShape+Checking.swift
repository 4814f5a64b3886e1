import RootstockData
import RootstockSQLite

/// Telling, without the app, whether the app could read a value.
extension ValueShape {
    /// The JSON of the case that a text names, whatever its capitals.
    func json(ofCaseNamed text: String) -> String? {
        func name(_ json: String) -> String {
            if case .object(let members)? = JSONValue(.text(json)), let name = members.keys.first { return name }
            return JSONText.string(in: json) ?? json
        }
        let cases = cases ?? []
        if let exact = cases.first(where: { name($0) == text }) ?? cases.first(where: { $0 == text }) { return exact }
        let alike = cases.filter { name($0).lowercased() == text.lowercased().trimmingCharacters(in: .whitespaces) }
        return alike.count == 1 ? alike[0] : nil
    }

    /// What a value must be, if it is not that.
    func expectation(failedBy value: JSONValue) -> String? {
        if value == .scalar("null"), allowsNull == true { return nil }
        if let cases {
            guard !cases.contains(where: { JSONValue(.text($0)) == value }) else { return nil }
            return "one of " + cases.prefix(20).joined(separator: ", ") + (cases.count > 20 ? ", …" : "")
        }
        if let element {
            guard case .array(let elements) = value else { return "a list" }
            return elements.lazy.compactMap(element.expectation).first.map { "a list in which each is \($0)" }
        }
        if let members { return expectation(failedBy: value, as: members) }
        guard let attribute else { return nil }
        guard case .scalar(let json) = value else { return attribute.expectation }
        let text = JSONText.string(in: json)
        let isText = [.text, .url, .uuid, .data].contains(attribute.encoding)
        if attribute.encoding == .date { return Double(json) == nil ? "a number of seconds since 2001" : nil }
        let isSpecial = attribute.encoding == .real && ["NaN", "Infinity", "-Infinity"].contains(text)
        return (isText == (text != nil) || isSpecial) && attribute.value(for: text ?? json) != nil
            ? nil : attribute.expectation
    }

    /// A built-in type as an attribute of its own, which is what reads cells.
    var attribute: StoredAttribute? {
        guard let encoding, let type else { return nil }
        return StoredAttribute(standingFor: type, encoding: encoding)
    }

    private func expectation(failedBy value: JSONValue, as members: [Member]) -> String? {
        let names = members.map(\.name)
        let whole = "JSON with the members \(names.joined(separator: ", "))"
        guard case .object(let present) = value else { return if case .scalar = value { whole } else { nil } }
        // A struct may be coded under other names than those of its fields, but then it has as many.
        guard Set(present.keys).isSubset(of: names) else {
            return present.count < members.count(where: \.isRequired) ? whole : nil
        }
        return members.lazy.compactMap { member in
            guard let value = present[member.name] else { return member.isRequired ? whole : nil }
            return member.shape.expectation(failedBy: value).map { "JSON in which \(member.name) is \($0)" }
        }.first
    }
}
