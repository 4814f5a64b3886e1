import RootstockBuild
import RootstockServer

/// The options that the commands of the cloud share.
extension Usage.Option {
    static let data = Self(name: "data", value: "DIR", help: "The folder of the server's data.")
    static let database = Self(name: "database", value: "URL", help: "A PostgreSQL database, in place of the folder.")
    static let encryptionKey = Self(
        name: "encryption-key", value: "FILE", help: "The key to encrypted fields and assets, if it is kept elsewhere.")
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
        return DataFolder(path, keyFile: self[.encryptionKey])
    }

    func postgresDatabase() throws -> PostgresDatabase? {
        // A service that names a folder besides, as the systemd unit does, may be able to write nowhere else.
        let keyFile = try self[.encryptionKey] ?? (has(.data) ? dataFolder().keyFile : nil)
        return try self[.database].map { try PostgresDatabase(url: $0, keyFile: keyFile) }
    }

    /// Opens a server's data, creating it if need be.
    func cloud() throws -> Cloud {
        let database = try postgresDatabase()
        let cloud = try database?.open() ?? dataFolder().open()
        // A folder's key is saved with the folder, but nothing that saves PostgreSQL saves this one.
        if database != nil, cloud.hasNewKey { Terminal.say(keyAdvice(for: cloud.keyFile)) }
        return cloud
    }

    /// Opens the data of a server that has some. A mistyped place must not quietly become a second server.
    func existingCloud() throws -> Cloud {
        let database = try postgresDatabase()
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

func keyAdvice(for file: String) -> String {
    "The key to encrypted fields and assets is in \(file). Each server needs it. Keep a copy: without it they are lost."
}

/// Reads a text file that a person has saved.
func readText(at path: String) throws -> String {
    String(decoding: try URL(fileURLWithPath: path).utf8Contents(), as: UTF8.self)
}
