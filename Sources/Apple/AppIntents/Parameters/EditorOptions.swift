// How the editor of Shortcuts would ask for a parameter.

extension IntentParameter {
    /// The part of a date that matters.
    public enum DateKind: Sendable {
        case date
        case time
        case dateTime
    }

    /// The control for a number.
    public enum ControlStyle: Sendable {
        case field
        case slider
        case stepper
    }
}

/// Whether a parameter takes the result of the action before it.
public enum InputConnectionBehavior: Sendable {
    case `default`
    case never
    case connectToPreviousIntentResult
}

/// How many elements a parameter may have.
public struct IntentCollectionSize: ExpressibleByIntegerLiteral, Sendable {
    /// The least number.
    public let min: Int
    /// The greatest number.
    public let max: Int

    /// Allows a range of numbers.
    public init(min: Int, max: Int) {
        self.min = min
        self.max = max
    }

    /// Allows one number.
    public init(exactly: Int) { self.init(min: exactly, max: exactly) }

    /// Allows one number.
    public init(integerLiteral value: Int) { self.init(exactly: value) }
}

extension Bool {
    /// The words for a parameter's two states.
    public struct IntentDisplayName: Sendable {
        /// The word for true.
        public let `true`: LocalizedStringResource
        /// The word for false.
        public let `false`: LocalizedStringResource

        /// Creates the pair.
        public init(true: LocalizedStringResource, false: LocalizedStringResource) {
            self.true = `true`
            self.false = `false`
        }
    }
}

extension String {
    /// The keyboard for a parameter.
    public struct IntentInputOptions: Sendable {
        /// The set of keys.
        public enum KeyboardType: Sendable {
            case `default`
            case asciiCapable
            case numbersAndPunctuation
            case numberPad
            // swift-format-ignore: AlwaysUseLowerCamelCase
            case URL
        }

        /// What starts with a capital.
        public enum CapitalizationType: Sendable {
            case none
            case words
            case sentences
            case allCharacters
        }

        /// Creates the options.
        public init(
            keyboardType: KeyboardType = .default, capitalizationType: CapitalizationType = .sentences,
            multiline: Bool = false, autocorrect: Bool = true, smartQuotes: Bool = true, smartDashes: Bool = true
        ) {}
    }
}
