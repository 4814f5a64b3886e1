import RootstockServer

/// The options that the commands of the cloud share.
extension Usage.Option {
    static let data = Self(name: "data", value: "DIR", help: "The folder of the server's data.")
    static let database = Self(name: "database", value: "URL", help: "A PostgreSQL database, in place of the folder.")
    static let container = Self(name: "container", value: "ID", help: "The container.")
    static let passwordFromInput = Self(
        name: "password-stdin", help: "Reads a password from the first line of standard input.")
}

extension Arguments {
    func dataFolder() throws -> DataFolder {
        let path = try required(.data)
        guard !path.contains("://") else {
            throw CommandError(misuse: "--data takes a folder. Give a URL as --database.")
        }
        return DataFolder(path)
    }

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
}

/// Reads a text file that a person has saved.
func readText(at path: String) throws -> String {
    String(decoding: try URL(fileURLWithPath: path).utf8Contents(), as: UTF8.self)
}
