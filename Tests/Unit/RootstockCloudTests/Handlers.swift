import CloudKit

/// What a call gives its handler as a `Result`.
func result<Value: Sendable>(of call: (@escaping @Sendable (Result<Value, any Error>) -> Void) -> Void) async throws
    -> Value
{
    try await withCheckedThrowingContinuation { continuation in call { continuation.resume(with: $0) } }
}

/// What a call gives its handler as a value or an error.
func value<Value: Sendable>(of call: (@escaping @Sendable (Value?, (any Error)?) -> Void) -> Void) async throws
    -> Value?
{
    try await result { finish in call { value, error in finish(error.map { .failure($0) } ?? .success(value)) } }
}

extension CKDatabase {
    /// Returns once all of the operation's blocks have run.
    func complete(_ operation: CKDatabaseOperation) async {
        await withCheckedContinuation { continuation in
            operation.completionBlock = { continuation.resume() }
            add(operation)
        }
    }
}
