@_exported import RootstockFoundation
import RootstockUI

/// A control that asks for pictures or videos, through the browser's file dialog.
public struct PhotosPicker<Label: View>: View {
    @Environment(\.isEnabled) private var isEnabled
    private let filter: PHPickerFilter?
    private let limit: Int?
    private let select: ([PhotosPickerItem]) -> Void
    private let label: Label

    /// Creates a picker for one item.
    public init(
        selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil, @ViewBuilder label: () -> Label
    ) {
        self.filter = filter
        limit = 1
        select = { selection.wrappedValue = $0.first }
        self.label = label()
    }

    /// Creates a picker for several items.
    public init(
        selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil, matching filter: PHPickerFilter? = nil,
        @ViewBuilder label: () -> Label
    ) {
        self.filter = filter
        limit = maxSelectionCount.flatMap { $0 > 0 ? $0 : nil }
        select = { selection.wrappedValue = $0 }
        self.label = label()
    }

    /// The view's content.
    public var body: some View {
        let mediaTypes = (filter ?? .any(of: [.images, .videos])).mediaTypes
        let element = FileChooserElement(mediaTypes: mediaTypes, allowsSeveral: limit != 1, isEnabled: isEnabled) {
            select($0.prefix(limit ?? .max).map(PhotosPickerItem.init))
        }
        ElementView(element) { label }
    }
}

extension PhotosPicker where Label == Text {
    /// Creates a titled picker for one item.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil
    ) {
        self.init(selection: selection, matching: filter) { Text(titleKey) }
    }

    /// Creates a titled picker for one item.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil
    ) {
        self.init(selection: selection, matching: filter) { Text(title) }
    }

    /// Creates a titled picker for several items.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
        matching filter: PHPickerFilter? = nil
    ) {
        self.init(selection: selection, maxSelectionCount: maxSelectionCount, matching: filter) { Text(titleKey) }
    }
}

/// The kinds of item that a picker offers.
public struct PHPickerFilter: Hashable, Sendable {
    let mediaTypes: [String]

    /// Pictures in the formats that `UIImage` reads. Naming them makes an iPhone convert its HEIC photos.
    public static let images = Self(mediaTypes: ["image/jpeg", "image/png", "image/gif", "image/webp"])
    /// Videos.
    public static let videos = Self(mediaTypes: ["video/*"])

    /// The items that match any of the filters.
    public static func any(of subfilters: [PHPickerFilter]) -> Self {
        Self(mediaTypes: subfilters.flatMap(\.mediaTypes))
    }
}
