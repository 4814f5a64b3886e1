import RootstockFoundation

/// Why some lines do not compile, in the order in which a report has them.
enum Cause: Hashable, Comparable {
    /// By the name of the module that is left out.
    case package(String)
    /// A framework that Rootstock does not have, or several with "or" between them if it is not clear which.
    case absentFramework(String)
    /// Objective-C, and UIKit's own views.
    case appleOnly
    /// Files in C, Objective-C or Metal among a target's Swift.
    case foreignCode
    /// A framework that Rootstock has, but not whole.
    case gap(String)
    case lackingImport
    case mistake
    /// The compiler has given up.
    case tooComplex
}

/// One place in a failed build, with what is wrong there.
struct Finding: Hashable {
    var cause: Cause
    /// A name, or for a mistake what the compiler says.
    let subject: String
    let file: URL?
    var line: Int?
    var advice: String?

    var place: String { (file?.shown ?? "") + (line.map { ":\($0)" } ?? "") }
}
