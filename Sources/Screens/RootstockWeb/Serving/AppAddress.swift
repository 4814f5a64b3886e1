/// Where a browser finds an app.
package struct AppAddress: Sendable {
    /// It has the token if everyone needs one, unless that is a lasting one, which does not belong in a log.
    package var url: String
    /// The token, if only the other accounts of this machine need it.
    package var tokenForOthers: String?

    /// What follows the app's name when it starts. Scripts expect one line, which ends in its only address.
    package var noteForOthers: String {
        tokenForOthers.map { " (other accounts add ?token=\($0) to its address)" } ?? ""
    }
}
