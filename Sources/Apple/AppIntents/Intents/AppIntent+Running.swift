/// A property of an intent that must have a value before the intent is performed.
protocol IntentInput: Sendable {
    func prepare() async throws
}

extension AppIntent {
    /// Performs the intent once its parameters and dependencies have values, and then the intent that it opens.
    @_disfavoredOverload
    public func callAsFunction(donate donateOnCompletion: Bool = true) async throws {
        try await run()
    }

    /// Performs the intent as the other overload does, and gives its value.
    public func callAsFunction(donate donateOnCompletion: Bool = true) async throws -> PerformResult.Value
    where PerformResult: ReturnsValue {
        guard let value = try await run().value else { throw AppIntentError("\(Self.self) returned no value.") }
        return value
    }

    @discardableResult
    func run() async throws -> PerformResult {
        for input in Mirror(reflecting: self).children.compactMap({ $0.value as? any IntentInput }) {
            try await input.prepare()
        }
        let result = try await perform()
        try await (result as? any FollowedResult)?.opensIntent?.run()
        return result
    }
}
