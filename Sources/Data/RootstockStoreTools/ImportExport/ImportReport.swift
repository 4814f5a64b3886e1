import RootstockData

/// What an import has done.
package struct ImportReport: Encodable {
    /// How many rows, by model.
    package var added: [String: Int] = [:]
    package var updated: [String: Int] = [:]
    /// What was left out or assumed.
    package var notes: [String] = []

    package init() {}
}
