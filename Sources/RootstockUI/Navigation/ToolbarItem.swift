/// Where in a screen's bars an item goes.
public struct ToolbarItemPlacement: Sendable {
    package enum Region: Sendable {
        case leading
        case center
        case trailing
        case bottom
    }

    let region: Region

    /// The trailing end of the top bar.
    public static let automatic = Self(region: .trailing)
    /// The leading end of the top bar.
    public static let topBarLeading = Self(region: .leading)
    /// The trailing end of the top bar.
    public static let topBarTrailing = Self(region: .trailing)
    /// The leading end of the top bar.
    public static let navigationBarLeading = topBarLeading
    /// The trailing end of the top bar.
    public static let navigationBarTrailing = topBarTrailing
    /// The place of the screen's main action.
    public static let primaryAction = topBarTrailing
    /// The place of an action that accepts.
    public static let confirmationAction = topBarTrailing
    /// The place of an action that cancels.
    public static let cancellationAction = topBarLeading
    /// The middle of the top bar, in place of the title.
    public static let principal = Self(region: .center)
    /// The bottom bar.
    public static let bottomBar = Self(region: .bottom)
}

/// A view in a toolbar.
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
    private let group: ToolbarItemGroup<Content>

    /// Creates an item.
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
        group = ToolbarItemGroup(placement: placement, content: content)
    }

    /// The item's content.
    public var body: some ToolbarContent { group }
}

/// Several views in one place of a toolbar.
public struct ToolbarItemGroup<Content: View>: ToolbarContent {
    private let placement: ToolbarItemPlacement
    private let content: Content

    /// Creates a group of items.
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.placement = placement
        self.content = content()
    }

    /// The group's content.
    public var body: some ToolbarContent {
        let items = ElementView(ToolbarElement(region: placement.region)) {
            content.environment(\.surroundings, .toolbar)
        }
        _ToolbarViews(items.hoisted())
    }
}

package struct ToolbarElement: ScreenAttachment {
    package let region: ToolbarItemPlacement.Region
}
