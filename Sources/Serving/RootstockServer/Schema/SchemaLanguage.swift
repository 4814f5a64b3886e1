/// Reading and writing `.ckdb` files.
extension Schema {
    package init(ckdb text: String) throws {
        var parser = try SchemaParser(text)
        self = try parser.schema()
        types[Self.userType] = types[Self.userType] ?? Self.initial.types[Self.userType]
        try validate()
    }

    package var ckdb: String {
        func quoted(_ name: String) -> String {
            name.hasPrefix("_")
                || ["grant", "preferred", "queryable", "sortable", "searchable"].contains(name.lowercased())
                ? "\"\(name)\"" : name
        }
        let roleLines = roles.sorted().map { "    CREATE ROLE \(quoted($0));\n" }
        let typeBlocks = types.sorted { $0.key < $1.key }.map { name, type in
            let fields =
                Set(SystemField.allCases.map(\.rawValue)).sorted()
                + type.fields.keys.filter { !$0.hasPrefix("_") }.sorted()
            let fieldLines = fields.compactMap { name in
                type[field: name].map { field in
                    ([quoted(name), "\(field.type)"]
                        + IndexKind.allCases.filter(field.indexes.contains).map { $0.rawValue.uppercased() }).joined(
                            separator: " ")
                }
            }
            let grantLines = type.grants.filter { !$1.isEmpty }.sorted { $0.key < $1.key }.map { role, permissions in
                "GRANT \(Permission.allCases.filter(permissions.contains).map { $0.rawValue.uppercased() }.joined(separator: ", ")) TO \(quoted(role))"
            }
            return
                "\n    RECORD TYPE \(quoted(name)) (\n        \((fieldLines + grantLines).joined(separator: ",\n        "))\n    );\n"
        }
        return "DEFINE SCHEMA\n" + roleLines.joined() + typeBlocks.joined()
    }
}

private struct SchemaParser {
    private struct Token {
        let text: String
        let isQuoted: Bool
        let line: Int
    }

    private var tokens: ArraySlice<Token> = []
    private var line = 1

    init(_ text: String) throws {
        var rest = text.drop { $0 == "\u{FEFF}" }
        func take(_ count: Int) -> Substring {
            defer { rest = rest.dropFirst(count) }
            return rest.prefix(count)
        }
        while let first = rest.first {
            var skipped: Substring = ""
            if first.isWhitespace {
                skipped = take(1)
            } else if rest.hasPrefix("//") || rest.hasPrefix("--") {
                skipped = take(rest.prefix { !$0.isNewline }.count)
            } else if rest.hasPrefix("/*") {
                guard let end = rest.dropFirst(2).firstRange(of: "*/") else { throw problem("a comment is not closed") }
                skipped = take(rest[..<end.upperBound].count)
            } else if first == "\"" {
                let name = rest.dropFirst().prefix { $0 != "\"" && !$0.isNewline }
                guard take(name.count + 2).dropFirst().last == "\"" else {
                    throw problem("a quoted name is not closed")
                }
                tokens.append(Token(text: String(name), isQuoted: true, line: line))
            } else {
                let word = take(max(rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }.count, 1))
                tokens.append(Token(text: String(word), isQuoted: false, line: line))
            }
            line += skipped.count(where: \.isNewline)
        }
    }

    mutating func schema() throws -> Schema {
        var schema = Schema()
        try expect("DEFINE", "SCHEMA")
        while !tokens.isEmpty {
            if accept("CREATE") {
                try expect("ROLE")
                schema.roles.insert(try name())
            } else {
                try expect("RECORD", "TYPE")
                let name = try name()
                guard schema.types[name] == nil else { throw problem("\(name) is defined twice") }
                schema.types[name] = try recordType()
            }
            try expect(";")
        }
        return schema
    }

    private mutating func recordType() throws -> RecordType {
        var type = RecordType(grants: [:])
        try expect("(")
        while !accept(")") {
            if accept("GRANT") {
                var permissions: Set<Permission> = []
                repeat {
                    guard let permission = accept(oneOf: Permission.allCases) else {
                        throw expected("READ, CREATE or WRITE")
                    }
                    permissions.insert(permission)
                } while accept(",")
                try expect("TO")
                type.grants[try name(), default: []].formUnion(permissions)
            } else {
                let name = try name()
                guard type.fields[name] == nil else { throw problem("\(name) is defined twice") }
                var field = FieldDefinition(type: try fieldType())
                while let index = accept(oneOf: IndexKind.allCases) { field.indexes.insert(index) }
                type[field: name] = field
            }
            if tokens.first?.text != ")" { try expect(",") }
        }
        return type
    }

    private mutating func fieldType() throws -> FieldType {
        var isEncrypted = accept("ENCRYPTED")
        let isList = accept("LIST")
        if isList { try expect("<") }
        isEncrypted = isEncrypted || accept("ENCRYPTED")
        var kind = accept("ASSET") ? .asset : accept(oneOf: ValueKind.allCases)
        if kind == nil, accept("NUMBER") {
            kind = .double
            if accept("PREFERRED") {
                try expect("AS")
                kind = accept(oneOf: [ValueKind.int64, .double])
            }
        }
        guard let kind else { throw expected("a type, such as STRING") }
        if isList { try expect(">") }
        return FieldType(kind: kind, isList: isList, isEncrypted: isEncrypted)
    }

    private mutating func name() throws -> String {
        guard let token = tokens.first,
            token.isQuoted || token.text.first?.isLetter == true || token.text.hasPrefix("_")
        else {
            throw expected("a name")
        }
        line = tokens.removeFirst().line
        return token.text
    }

    private mutating func accept(_ word: String) -> Bool {
        guard let token = tokens.first, !token.isQuoted, token.text.uppercased() == word.uppercased() else {
            return false
        }
        line = tokens.removeFirst().line
        return true
    }

    private mutating func accept<Choice: RawRepresentable<String>>(oneOf choices: [Choice]) -> Choice? {
        choices.first { accept($0.rawValue) }
    }

    private mutating func expect(_ words: String...) throws {
        for word in words where !accept(word) { throw expected("'\(word)'") }
    }

    private mutating func expected(_ wanted: String) -> Failure {
        line = tokens.first?.line ?? line
        return problem(
            "expected \(wanted), but found \(tokens.first.map { "'\($0.text.prefix(40))'" } ?? "the end of the file")")
    }

    private func problem(_ text: String) -> Failure { badRequest("Line \(line) of the schema: \(text).") }
}
