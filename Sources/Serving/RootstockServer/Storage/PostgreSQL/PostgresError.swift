import CPostgres
import Foundation

/// A failure that PostgreSQL or libpq reported. It leaves out PostgreSQL's details, which quote stored values.
struct PostgresError: StorageError, CustomStringConvertible {
    let description: String
    let recovery: Recovery

    init(_ description: String, recovery: Recovery) {
        self.description = description
        self.recovery = recovery
    }

    /// A connection could not be made, or broke.
    init(connection: OpaquePointer?) {
        let words = String(cString: PQerrorMessage(connection)).split(whereSeparator: \.isWhitespace)
        self.init(words.joined(separator: " "), recovery: .tryLater)
    }

    init(result: OpaquePointer, connection: OpaquePointer) {
        func field(_ code: Unicode.Scalar) -> String? {
            PQresultErrorField(result, Int32(code.value)).map { String(cString: $0) }
        }
        guard let state = field("C"), let message = field("M") else {
            self.init(connection: connection)
            return
        }
        // A deadlock or a serialization failure.
        let isContention = ["40P01", "40001"].contains(state)
        // The connection, resources, a shutdown, a lock's timeout, a standby after a failover, or a stalled transaction.
        let isPassing = ["08", "53", "57", "55P03", "25006", "25P03"].contains(where: state.hasPrefix)
        self.init(
            "PostgreSQL error \(state): \(message)", recovery: isContention ? .runAgain : isPassing ? .tryLater : .none)
    }
}
