package struct AccessibilityLabel: RenderModifier {
    package let label: String
}

package struct AccessibilityHidden: RenderModifier {
    package let isHidden: Bool
}

/// Something else that screen readers are told about a view.
package enum AccessibilityDetail: RenderModifier {
    /// A hint, a value or other content, read after the name.
    case description(String)
    case identifier(String)
    case traits(AccessibilityTraits, areRemoved: Bool)
    case headingLevel(Int)
    case grouping(AccessibilityChildBehavior)
}

/// What kind of thing a view is.
public struct AccessibilityTraits: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// A button.
    public static let isButton = Self(rawValue: 1 << 0)
    /// A heading.
    public static let isHeader = Self(rawValue: 1 << 1)
    /// Chosen.
    public static let isSelected = Self(rawValue: 1 << 2)
    /// A link.
    public static let isLink = Self(rawValue: 1 << 3)
    /// A search field.
    public static let isSearchField = Self(rawValue: 1 << 4)
    /// A picture.
    public static let isImage = Self(rawValue: 1 << 5)
    /// It makes a sound.
    public static let playsSound = Self(rawValue: 1 << 6)
    /// A key of a keyboard.
    public static let isKeyboardKey = Self(rawValue: 1 << 7)
    /// Text that does not change.
    public static let isStaticText = Self(rawValue: 1 << 8)
    /// A summary of the screen.
    public static let isSummaryElement = Self(rawValue: 1 << 9)
    /// It changes often.
    public static let updatesFrequently = Self(rawValue: 1 << 10)
    /// It starts a recording or playback.
    public static let startsMediaSession = Self(rawValue: 1 << 11)
    /// It takes touches directly.
    public static let allowsDirectInteraction = Self(rawValue: 1 << 12)
    /// It turns the page once read.
    public static let causesPageTurn = Self(rawValue: 1 << 13)
    /// It hides its siblings.
    public static let isModal = Self(rawValue: 1 << 14)
    /// A toggle.
    public static let isToggle = Self(rawValue: 1 << 15)
    /// A bar of tabs.
    public static let isTabBar = Self(rawValue: 1 << 16)
}

/// How the views in a container reach screen readers.
public struct AccessibilityChildBehavior: Hashable, Sendable {
    package let name: String

    /// Only the container's own label is read.
    public static let ignore = Self(name: "ignore")
    /// They are a group.
    public static let contain = Self(name: "contain")
    /// They are a group that is read together.
    public static let combine = Self(name: "combine")
}

/// The level of a heading.
public enum AccessibilityHeadingLevel: Int, Sendable {
    case unspecified, h1, h2, h3, h4, h5, h6
}

extension View {
    /// Names the view for screen readers.
    public func accessibilityLabel(_ label: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? AccessibilityLabel(label: Text(label).string) : nil)
    }

    /// Names the view for screen readers.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? AccessibilityLabel(label: Text(label).string) : nil)
    }

    /// Names the view for screen readers.
    public func accessibilityLabel(_ label: Text, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? AccessibilityLabel(label: label.string) : nil)
    }

    /// Tells screen readers what using the view does.
    public func accessibilityHint(_ label: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? AccessibilityDetail.description(Text(label).string) : nil)
    }

    /// Tells screen readers what using the view does.
    @_disfavoredOverload
    public func accessibilityHint(_ label: some StringProtocol, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? AccessibilityDetail.description(Text(label).string) : nil)
    }

    /// Tells screen readers what using the view does.
    public func accessibilityHint(_ label: Text, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? AccessibilityDetail.description(label.string) : nil)
    }

    /// Tells screen readers what the view holds.
    public func accessibilityValue(_ label: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityHint(label, isEnabled: isEnabled)
    }

    /// Tells screen readers what the view holds.
    @_disfavoredOverload
    public func accessibilityValue(_ label: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityHint(label, isEnabled: isEnabled)
    }

    /// Tells screen readers what the view holds.
    public func accessibilityValue(_ label: Text, isEnabled: Bool = true) -> some View {
        accessibilityHint(label, isEnabled: isEnabled)
    }

    /// Tells screen readers one more fact about the view.
    public func accessibilityCustomContent(_ label: LocalizedStringKey, _ value: some StringProtocol) -> some View {
        accessibilityHint(Text(label).string + ": " + value)
    }

    /// Tells screen readers one more fact about the view.
    @_disfavoredOverload
    public func accessibilityCustomContent(_ label: some StringProtocol, _ value: some StringProtocol) -> some View {
        accessibilityHint(Text(label).string + ": " + value)
    }

    /// Hides the view from screen readers.
    public func accessibilityHidden(_ hidden: Bool, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? AccessibilityHidden(isHidden: hidden) : nil)
    }

    /// Names the view for tests. In a page it is the `data-testid` attribute.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        marked(AccessibilityDetail.identifier(identifier))
    }

    /// Says what kind of thing the view is. Pages have words for headings, pictures, buttons, links and selection.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        marked(AccessibilityDetail.traits(traits, areRemoved: false))
    }

    /// Takes back what `accessibilityAddTraits` said.
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        marked(AccessibilityDetail.traits(traits, areRemoved: true))
    }

    /// Makes the view a heading of a level.
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View {
        marked(AccessibilityDetail.headingLevel(level == .unspecified ? 2 : level.rawValue))
    }

    /// Makes the view one element for screen readers.
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        marked(AccessibilityDetail.grouping(children))
    }

    /// Has no effect: a page is read in the order of its views.
    public func accessibilitySortPriority(_ sortPriority: Double) -> some View { self }

    /// Has no effect: voice control in a browser goes by the label.
    public func accessibilityInputLabels(_ inputLabels: [LocalizedStringKey]) -> some View { self }

    /// Has no effect: voice control in a browser goes by the label.
    @_disfavoredOverload
    public func accessibilityInputLabels(_ inputLabels: [some StringProtocol]) -> some View { self }

    /// Has no effect: a page is not told when colours are inverted.
    public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }

    /// Has no effect: browsers have no large content viewer.
    public func accessibilityShowsLargeContentViewer() -> some View { self }

    /// Has no effect: a browser knows which elements respond.
    public func accessibilityRespondsToUserInteraction(_ respondsToUserInteraction: Bool = true) -> some View { self }

    /// The older form of `accessibilityLabel`.
    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }

    /// The older form of `accessibilityHint`.
    public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }

    /// The older form of `accessibilityValue`.
    public func accessibility(value: Text) -> some View { accessibilityValue(value) }

    /// The older form of `accessibilityHidden`.
    public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }

    /// The older form of `accessibilityIdentifier`.
    public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }

    /// The older form of `accessibilityAddTraits`.
    public func accessibility(addTraits traits: AccessibilityTraits) -> some View { accessibilityAddTraits(traits) }

    /// The older form of `accessibilityRemoveTraits`.
    public func accessibility(removeTraits traits: AccessibilityTraits) -> some View {
        accessibilityRemoveTraits(traits)
    }
}
