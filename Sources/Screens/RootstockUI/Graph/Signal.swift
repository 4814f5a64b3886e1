/// Something that bodies depend on and that is not a property of an `@Observable` class.
package final class Signal: Observable, Sendable {
    private let registrar = ObservationRegistrar()
    private var pulse: Bool { true }

    package init() {}

    /// Makes the body that is running depend on this signal.
    package func read() { registrar.access(self, keyPath: \.pulse) }

    /// Invalidates every body that has read this signal.
    package func fire() { registrar.withMutation(of: self, keyPath: \.pulse) {} }
}
