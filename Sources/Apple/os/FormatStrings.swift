// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Writes a message in the style of `printf`, such as `"Opened %{public}@"`.
public func os_log(_ format: StaticString, log: OSLog = .default, type: OSLogType = .default, _ values: Any...) {
    log.write(OSLogMessage(format: format, values: values), at: type)
}

/// Writes a message in the style of `printf`, such as `"Opened %{public}@"`.
public func os_log(_ type: OSLogType, log: OSLog = .default, _ format: StaticString, _ values: Any...) {
    log.write(OSLogMessage(format: format, values: values), at: type)
}

/// Writes a message with interpolated values.
@_disfavoredOverload
public func os_log(_ type: OSLogType = .default, log: OSLog = .default, _ message: OSLogMessage) {
    log.write(message, at: type)
}

/// Writes a message with interpolated values.
@_disfavoredOverload
public func os_log(_ message: OSLogMessage) {
    os_log(.default, message)
}

extension OSLogMessage {
    /// A value that does not fit its specifier is described instead, where `printf` would read stray memory.
    fileprivate init(format: StaticString, values: [Any]) {
        var message = OSLogInterpolation(literalCapacity: 0, interpolationCount: values.count)
        var (rest, values) = (format.description[...], values[...])
        while let match = rest.firstMatch(of: /%(\{[^}]*\})?([-+ #0-9.]*)[hlqzjt]*([@%a-zA-Z])/) {
            message.appendLiteral(String(rest[..<match.range.lowerBound]))
            rest = rest[match.range.upperBound...]
            let (whole, options, flags, conversion) = match.output
            guard conversion != "%", let value = values.popFirst() else {
                message.appendLiteral(conversion == "%" ? "%" : String(whole))
                continue
            }
            let text =
                switch value {
                case let number as Double where "feg".contains(conversion):
                    String(format: "%\(flags)\(conversion)", number)
                case let number as Int where "diuxXo".contains(conversion):
                    String(format: "%\(flags)l\(conversion)", number)
                default: String(describing: value)
                }
            let isHidden = options?.contains(/private|sensitive/) == true
            let privacy: OSLogPrivacy = isHidden ? .private : options?.contains("public") == true ? .public : .auto
            message.appendInterpolation(text, privacy: privacy.applied(to: type(of: value)))
        }
        message.appendLiteral(String(rest))
        self.init(stringInterpolation: message)
    }
}
