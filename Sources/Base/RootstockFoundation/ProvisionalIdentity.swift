/// An identifier that is replaced once in its owner's life, as a model's is by its first save.
///
/// Whatever follows identity over time, such as the rows of a list, keys by ``lastingIdentity``, so that
/// an autosave does not reset a row while someone types in it.
package protocol ProvisionalIdentity {
    /// The same value before and after the replacement.
    var lastingIdentity: AnyHashable { get }
}
