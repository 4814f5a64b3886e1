/// What the text fields in a view are for, and how keyboards should help with them.
package struct TextInput {
    package var contentType: UITextContentType?
    package var keyboard = UIKeyboardType.default
    package var capitalization: TextInputAutocapitalization?
    package var correctsSpelling = true
    var submit: (() -> Void)?
}

extension EnvironmentValues {
    var textInput: TextInput {
        get { self[ofType: TextInput.self] ?? TextInput() }
        set { self[ofType: TextInput.self] = newValue }
    }
}

extension View {
    /// Says what text fields hold, so that the browser can offer to fill them in.
    public func textContentType(_ textContentType: UITextContentType?) -> some View {
        environment(\.textInput.contentType, textContentType)
    }

    /// Chooses the on-screen keyboard.
    public func keyboardType(_ type: UIKeyboardType) -> some View { environment(\.textInput.keyboard, type) }

    /// Says when an on-screen keyboard shifts to capitals.
    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View {
        environment(\.textInput.capitalization, autocapitalization)
    }

    /// Turns off spelling checks and corrections.
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
        environment(\.textInput.correctsSpelling, !disable)
    }

    /// Runs an action when Return is pressed in a one-line text field.
    public func onSubmit(_ action: @escaping () -> Void) -> some View {
        transformEnvironment(\.textInput.submit) { submit in
            submit = { [outer = submit] in
                action()
                outer?()
            }
        }
    }
}

/// When an on-screen keyboard shifts to capitals.
public struct TextInputAutocapitalization: Sendable {
    package let name: String

    /// Never.
    public static let never = Self(name: "none")
    /// At the start of each word.
    public static let words = Self(name: "words")
    /// At the start of each sentence.
    public static let sentences = Self(name: "sentences")
    /// Always.
    public static let characters = Self(name: "characters")
}

/// A kind of on-screen keyboard.
public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case URL
    case numberPad, phonePad, namePhonePad, emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

/// The meaning of the text in a field.
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
    /// The WHATWG autofill name, which Apple's values also follow.
    public let rawValue: String

    /// Creates a content type from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A full name.
    public static let name = Self(rawValue: "name")
    /// A first name.
    public static let givenName = Self(rawValue: "given-name")
    /// A last name.
    public static let familyName = Self(rawValue: "family-name")
    /// The name of an organization.
    public static let organizationName = Self(rawValue: "organization")
    /// An email address.
    public static let emailAddress = Self(rawValue: "email")
    /// A telephone number.
    public static let telephoneNumber = Self(rawValue: "tel")
    /// A street address.
    public static let fullStreetAddress = Self(rawValue: "street-address")
    /// A city.
    public static let addressCity = Self(rawValue: "address-level2")
    /// A postal code.
    public static let postalCode = Self(rawValue: "postal-code")
    /// The name of an account.
    public static let username = Self(rawValue: "username")
}
