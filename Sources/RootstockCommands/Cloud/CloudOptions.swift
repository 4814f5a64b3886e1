import RootstockServer

/// The options that the commands of the cloud share.
extension Usage.Option {
    static let data = Self(name: "data", value: "DIR", help: "The folder of the server's data.")
    static let database = Self(name: "database", value: "URL", help: "A PostgreSQL database, in place of the folder.")
    static let container = Self(name: "container", value: "ID", help: "The container.")
    static let json = Self(name: "json", help: "Prints the result as JSON.")
    static let passwordFromInput = Self(
        name: "password-stdin", help: "Reads a password from the first line of standard input.")
}

extension Arguments {
    /// It does not repeat the URL, which may hold a password.
    private static var strayURL: CommandError { CommandError(misuse: "Give a URL as --database.") }

    func required(_ option: Usage.Option) throws -> String {
        guard let value = self[option], !value.isEmpty else {
            throw CommandError(misuse: "--\(option.name) \(option.value ?? "") is missing. \(option.help)")
        }
        return value
    }

    func requiredOperand(_ what: String) throws -> String {
        guard let operand, !operand.isEmpty else { throw CommandError(misuse: "Name \(what).") }
        guard !operand.contains("://") else { throw Self.strayURL }
        return operand
    }

    func dataFolder() throws -> DataFolder {
        let path = try required(.data)
        guard !path.contains("://") else {
            throw CommandError(misuse: "--data takes a folder. Give a URL as --database.")
        }
        return DataFolder(path)
    }

    func refuseOperand(_ problem: (String) -> String) throws {
        guard let operand else { return }
        throw operand.contains("://") ? Self.strayURL : CommandError(misuse: problem(operand))
    }

    func refuseOperand(of usage: Usage) throws { try refuseOperand { "`rootstock \(usage.name)` takes no \"\($0)\"." } }

    /// Opens a server's data, creating it if need be.
    func cloud() throws -> Cloud { try self[.database].map(PostgresDatabase.init)?.open() ?? dataFolder().open() }

    /// Opens the data of a server that has some. A mistyped place must not quietly become a second server.
    func existingCloud() throws -> Cloud {
        let database = try self[.database].map(PostgresDatabase.init)
        guard try database?.hasData ?? dataFolder().hasData else {
            let place = try database?.description ?? dataFolder().path
            throw CommandError("There is no server's data in \(place). Start with `rootstock container create`.")
        }
        return try cloud()
    }

    func password() throws -> String? {
        guard has(.passwordFromInput) else { return nil }
        guard let line = readLine() else { throw CommandError("Standard input has no password.") }
        return line
    }

    /// Prints values as JSON if that is asked for, and otherwise the text.
    func report(_ values: some Encodable, _ text: String) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        Terminal.output(has(.json) ? String(decoding: try encoder.encode(values), as: UTF8.self) : text)
    }
}

/// Reads a text file that a person has saved.
func readText(at path: String) throws -> String {
    String(decoding: try URL(fileURLWithPath: path).utf8Contents(), as: UTF8.self)
}
