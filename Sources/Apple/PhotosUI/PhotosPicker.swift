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
        selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
        preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
        photoLibrary: PHPhotoLibrary = .shared(), @ViewBuilder label: () -> Label
    ) {
        self.filter = filter
        limit = 1
        select = { selection.wrappedValue = $0.first }
        self.label = label()
    }

    /// Creates a picker for several items.
    public init(
        selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
        selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
        preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
        photoLibrary: PHPhotoLibrary = .shared(),
        @ViewBuilder label: () -> Label
    ) {
        self.filter = filter
        limit = maxSelectionCount.flatMap { $0 > 0 ? $0 : nil }
        select = { selection.wrappedValue = $0 }
        self.label = label()
    }

    /// The view's content.
    public var body: some View {
        let mediaTypes = (filter ?? .everything).mediaTypes
        let element = FileChooserElement(mediaTypes: mediaTypes, allowsSeveral: limit != 1, isEnabled: isEnabled) {
            select($0.prefix(limit ?? .max).map(PhotosPickerItem.init))
        }
        ElementView(element) { label }
    }
}

extension PhotosPicker where Label == Text {
    /// Creates a titled picker for one item.
    public init(
        _ title: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
        preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
        photoLibrary: PHPhotoLibrary = .shared()
    ) {
        self.init(selection: selection, matching: filter) { Text(title) }
    }

    /// Creates a titled picker for one item.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
        preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
        photoLibrary: PHPhotoLibrary = .shared()
    ) {
        self.init(selection: selection, matching: filter) { Text(title) }
    }

    /// Creates a titled picker for several items.
    public init(
        _ title: LocalizedStringKey, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
        selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
        preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
        photoLibrary: PHPhotoLibrary = .shared()
    ) {
        self.init(selection: selection, maxSelectionCount: maxSelectionCount, matching: filter) { Text(title) }
    }

    /// Creates a titled picker for several items.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
        selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
        preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
        photoLibrary: PHPhotoLibrary = .shared()
    ) {
        self.init(selection: selection, maxSelectionCount: maxSelectionCount, matching: filter) { Text(title) }
    }
}
