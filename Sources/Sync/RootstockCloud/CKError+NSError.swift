/// On Linux, `catch let error as NSError` misses every Swift error that lacks this conformance.
extension CKError: _ObjectiveCBridgeable {
    /// Not for direct use.
    public func _bridgeToObjectiveC() -> NSError { NSError(domain: CKErrorDomain, code: errorCode, userInfo: userInfo) }

    /// Not for direct use.
    public static func _conditionallyBridgeFromObjectiveC(_ source: NSError, result: inout CKError?) -> Bool {
        guard source.domain == CKErrorDomain, let code = Code(rawValue: source.code) else { return false }
        result = CKError(code, userInfo: source.userInfo)
        return true
    }

    /// Not for direct use.
    public static func _forceBridgeFromObjectiveC(_ source: NSError, result: inout CKError?) {
        result = _unconditionallyBridgeFromObjectiveC(source)
    }

    /// Not for direct use.
    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSError?) -> CKError {
        var result: CKError?
        if let source { _ = _conditionallyBridgeFromObjectiveC(source, result: &result) }
        return result ?? CKError(.internalError, userInfo: source?.userInfo ?? [:])
    }
}
