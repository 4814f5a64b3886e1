extension StringProtocol {
    /// Changes the text's script or form. Linux has this only for `String` itself.
    public func applyingTransform(_ transform: StringTransform, reverse: Bool) -> String? {
        NSString(string: String(self)).applyingTransform(transform, reverse: reverse)
    }
}
