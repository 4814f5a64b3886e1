/// A way of sharing. The browser chooses which it offers.
public class UIActivity {
    /// Names a way of sharing.
    public enum ActivityType: Sendable {
        case addToReadingList, airDrop, assignToContact, copyToPasteboard, mail, markupAsPDF, message, openInIBooks
        case postToFacebook, postToFlickr, postToTencentWeibo, postToTwitter, postToVimeo, postToWeibo, print
        case saveToCameraRoll
    }
}

/// Offers to share items, when a ``UIViewControllerRepresentable`` shows it.
@MainActor @preconcurrency
public final class UIActivityViewController {
    /// The ways of sharing to leave out, which a browser cannot be told.
    public var excludedActivityTypes: [UIActivity.ActivityType]?
    private let items: [Any]

    /// Creates a controller for strings, addresses, files, data and pictures.
    public init(activityItems: [Any], applicationActivities: [UIActivity]?) { items = activityItems }

    /// A browser shares only in answer to a tap, so the sheet has a button.
    var sheet: some View {
        let shared = items.compactMap { item in
            (item as? UIImage).map(Image.init(uiImage:)) ?? item as? any Transferable
        }
        return VStack(spacing: 16) {
            ShareLink(anyItems: shared) { Label("Share", systemImage: "square.and.arrow.up") }
                .buttonStyle(.borderedProminent)
                .disabled(shared.isEmpty)
            if shared.count < items.count { Text("Some items cannot be shared from a browser.") }
            DoneButton()
        }
        .padding()
    }
}

private struct DoneButton: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View { Button("Done") { dismiss() } }
}
