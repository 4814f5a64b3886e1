/// How the attributes of `Text` are written when an `AttributedString` is stored. Foundation finds this class by its name.
///
/// Apps add `Codable` to `Color` and `Font` themselves, so these go through types of their own.
package final class TextAttributeCodings: AttributeCodings {
    private typealias Keys = AttributeScopes.SwiftUIAttributes

    package static let all = [
        AttributeCoding(Keys.FontAttribute.self, stored: { StoredFont($0) }, value: { Font($0) }),
        AttributeCoding(Keys.ForegroundColorAttribute.self, stored: { StoredColor($0) }, value: \.color),
        AttributeCoding(Keys.BackgroundColorAttribute.self, stored: { StoredColor($0) }, value: \.color),
        AttributeCoding(Keys.UnderlineStyleAttribute.self, stored: { StoredLine($0) }, value: \.style),
        AttributeCoding(Keys.StrikethroughStyleAttribute.self, stored: { StoredLine($0) }, value: \.style),
        AttributeCoding(Keys.KerningAttribute.self), AttributeCoding(Keys.BaselineOffsetAttribute.self),
    ]
}

/// The case of an enum that has a stored name.
private func value<Value>(named name: String?, among values: [Value]) -> Value? { values.first { "\($0)" == name } }

private enum StoredColor: Codable, Sendable {
    case named(name: String, opacity: Double)
    case components(red: Double, green: Double, blue: Double, opacity: Double)
    indirect case adaptive(light: StoredColor, dark: StoredColor, opacity: Double)

    init(_ color: Color) {
        self =
            switch color.base {
            case .named(let name): .named(name: name, opacity: color.alpha)
            case .components(let red, let green, let blue):
                .components(red: red, green: green, blue: blue, opacity: color.alpha)
            case .adaptive(let light, let dark): .adaptive(light: Self(light), dark: Self(dark), opacity: color.alpha)
            }
    }

    var color: Color {
        switch self {
        case .named(let name, let opacity): Color(named: name).opacity(opacity)
        case .components(let red, let green, let blue, let opacity):
            Color(red: red, green: green, blue: blue, opacity: opacity)
        case .adaptive(let light, let dark, let opacity): Color(light: light.color, dark: dark.color).opacity(opacity)
        }
    }
}

private struct StoredLine: Codable, Sendable {
    let pattern: String
    let color: StoredColor?

    init(_ style: Text.LineStyle) {
        pattern = "\(style.pattern)"
        color = style.color.map(StoredColor.init)
    }

    var style: Text.LineStyle {
        let patterns: [Text.LineStyle.Pattern] = [.dot, .dash, .dashDot, .dashDotDot]
        return Text.LineStyle(pattern: value(named: pattern, among: patterns) ?? .solid, color: color?.color)
    }
}

private struct StoredFont: Codable, Sendable {
    let size: CGFloat
    let weight: Int
    let design: String
    let family: String?
    let isItalic: Bool
    let hasEvenDigits: Bool
    let hasSmallCapitals: Bool
    let width: String?
    let leading: String?

    init(_ font: Font) {
        size = font.size
        weight = font.fontWeight.value
        design = "\(font.design)"
        family = font.family
        isItalic = font.isItalic
        hasEvenDigits = font.hasEvenDigits
        hasSmallCapitals = font.hasSmallCapitals
        width = font.fontWidth.map { "\($0)" }
        leading = font.lineHeight.map { "\($0)" }
    }
}

extension Font {
    fileprivate init(_ stored: StoredFont) {
        self.init(
            size: stored.size, fontWeight: Weight(value: stored.weight),
            design: value(named: stored.design, among: [.serif, .rounded, .monospaced]) ?? .default,
            family: stored.family, isItalic: stored.isItalic, hasEvenDigits: stored.hasEvenDigits,
            hasSmallCapitals: stored.hasSmallCapitals,
            fontWidth: value(named: stored.width, among: [.compressed, .condensed, .standard, .expanded]),
            lineHeight: value(named: stored.leading, among: [.standard, .tight, .loose]))
    }
}
