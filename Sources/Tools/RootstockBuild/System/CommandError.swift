import Foundation

/// Why a command cannot go on, and what to do about it.
package struct CommandError: Error, CustomStringConvertible {
    package let description: String
    package var status: Int32 = 1

    package init(_ description: String) { self.description = description }

    package init(misuse description: String) {
        self.description = description
        status = 2
    }

    /// Foundation's errors describe themselves by a code.
    package init(_ error: any Error) {
        let file = (error as? CocoaError).flatMap { $0.filePath ?? $0.url?.path }
        self = error as? Self ?? Self(error.localizedDescription + (file.map { " (\($0))" } ?? ""))
    }
}
