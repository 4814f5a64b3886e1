/// Where a browser finds an app.
package struct AppAddress: Sendable, CustomStringConvertible {
    /// It has the token if everyone needs one, unless that is a lasting one, which does not belong in a log.
    package var url: String
    /// The same with the token, if only the other accounts of this machine need it.
    package var urlForOthers: String?

    package var description: String {
        url + (urlForOthers.map { " and, for other accounts of this machine, at \($0)" } ?? "")
    }
}
