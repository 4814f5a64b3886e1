import RootstockServer

/// The options that the commands of the cloud share.
extension Usage.Option {
    static let data = Self(name: "data", value: "DIR", help: "The folder of the server's data.")
    static let container = Self(name: "container", value: "ID", help: "The container.")
    static let json = Self(name: "json", help: "Prints the result as JSON.")
    static let passwordFromInput = Self(
        name: "password-stdin", help: "Reads a password from the first line of standard input.")
}

extension Arguments {
    func required(_ option: Usage.Option) throws -> String {
        guard let value = self[option], !value.isEmpty else {
            throw CommandError(misuse: "--\(option.name) \(option.value ?? "") is missing. \(option.help)")
        }
        return value
    }

    func requiredOperand(_ what: String) throws -> String {
        guard let operand, !operand.isEmpty else { throw CommandError(misuse: "Name \(what).") }
        return operand
    }

    /// Opens the data of a server that has some. A mistyped folder must not quietly become a second server.
    func existingCloud() throws -> Cloud {
        let folder = DataFolder(try required(.data))
        guard folder.hasData else {
            throw CommandError("\(folder.path) holds no server's data. Start with `rootstock container create`.")
        }
        return try folder.open()
    }

    func password() throws -> String? {
        guard has(.passwordFromInput) else { return nil }
        guard let line = readLine() else { throw CommandError("Standard input has no password.") }
        return line
    }

    /// Prints values as JSON if that is asked for, and otherwise the text.
    func report(_ values: [String: String], _ text: String) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        Terminal.output(has(.json) ? String(decoding: try encoder.encode(values), as: UTF8.self) : text)
    }
}

/// Reads a text file that a person has saved.
func readText(at path: String) throws -> String {
    let data = try Data(contentsOf: URL(fileURLWithPath: path))
    let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    return (isWide ? String(data: data, encoding: .utf16) : nil) ?? String(decoding: data, as: UTF8.self)
}
