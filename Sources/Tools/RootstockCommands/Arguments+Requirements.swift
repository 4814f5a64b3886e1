import RootstockBuild
import RootstockFoundation

/// What commands demand of their arguments, and how they answer.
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

    func storePath() throws -> String { try requiredOperand("the store's file, such as default.store") }

    func refuseOperand(_ problem: (String) -> String) throws {
        guard let operand else { return }
        throw operand.contains("://") ? Self.strayURL : CommandError(misuse: problem(operand))
    }

    func refuseOperand(of usage: Usage) throws { try refuseOperand { "`rootstock \(usage.name)` takes no \"\($0)\"." } }

    /// Prints values as JSON if that is asked for, and otherwise the text.
    func report(_ values: some Encodable, _ text: String) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        Terminal.output(has(.json) ? String(decoding: try encoder.encode(values), as: UTF8.self) : text)
    }
}
