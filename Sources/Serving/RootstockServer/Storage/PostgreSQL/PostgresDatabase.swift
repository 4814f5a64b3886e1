import CPostgres
import RootstockSQLite

/// A PostgreSQL database in which any number of servers keep their data. Its description has no password.
package struct PostgresDatabase: Sendable, CustomStringConvertible {
    let url: String
    let keyPlace: KeyPlace
    package let description: String

    /// - Parameter keyFile: Where the encryption key is, or will be. By default it is in the user's folder of keys.
    package init(url: String, keyFile: String? = nil) throws {
        keyPlace = keyFile.map(KeyPlace.file) ?? .home
        // libpq quotes what it cannot read, and takes the rest of a password with "@" or "/" for the host or the port.
        let isPlain = url.wholeMatch(of: /postgres(ql)?:\/\/([^@\/]*@)?[^@]*/) != nil
        guard isPlain, let options = PQconninfoParse(url, nil) else { throw Self.malformed }
        defer { PQconninfoFree(options) }
        var values: [String: String] = [:]
        var option = options
        while let keyword = option.pointee.keyword {
            values[String(cString: keyword)] = option.pointee.val.map { String(cString: $0) }
            option += 1
        }
        guard values["port"]?.allSatisfy({ $0.isNumber || $0 == "," }) ?? true else { throw Self.malformed }
        self.url = url
        description = "the PostgreSQL database" + (values["dbname"].map { " \($0)" } ?? "")
    }

    private static let malformed = badRequest(
        "The database's URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME, with any @, / or % in a part written as %40, %2F or %25."
    )

    package var hasData: Bool {
        get throws { try explaining("Cannot open \(self)") { try PostgresStorage(self).read(Tables.exist) } }
    }

    /// Opens the server's data, creating its tables if need be.
    package func open() throws -> Cloud {
        try explaining("Cannot open \(self)") {
            let storage = PostgresStorage(self)
            // Looking first spares running servers the wait for a lock.
            if try !storage.read(Tables.exist) { try storage.write(Tables.createIfMissing(inPostgres:)) }
            try Tables.check(format: storage.read(storage.format))
            return try Cloud(storage: storage, keyPlace: keyPlace)
        }
    }
}
