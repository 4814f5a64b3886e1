/// Tells the developer, on standard error, of a problem that no caller can catch.
package func report(_ problem: String) {
    try? FileHandle.standardError.write(contentsOf: Data("Rootstock: \(problem)\n".utf8))
}
