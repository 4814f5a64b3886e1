import RootstockUI
import SwiftData

/// Tells the person using an app what holds its sync up, although the app's own source knows nothing of that.
struct SyncNotice: View {
    let context: ModelContext
    @Environment(\.modelContext) private var outerContext
    @State private var isShowingStatus = false
    @State private var hiddenMessage: String?

    var body: some View {
        // An ancestor with the same container has the notice already.
        if outerContext.container != context.container {
            if let message, message != hiddenMessage {
                ElementView(NoticeElement(message: message, isUrgent: false)) {
                    Button(context.container.syncStatus.lastError?.state == .signedOut ? "Sign In…" : "Details…") {
                        isShowingStatus = true
                    }
                    Button("Hide") { hiddenMessage = message }
                }
                .hoisted()
            }
            EmptyView().sheet(isPresented: $isShowingStatus) {
                NavigationStack {
                    SyncStatusView().toolbar {
                        ToolbarItem(placement: .confirmationAction) { Button("Done") { isShowingStatus = false } }
                    }
                }
                .environment(\.modelContext, context)
            }
        }
    }

    private var message: String? {
        let status = context.container.syncStatus
        if let state = status.lastError?.state { return "Sync: \(state.title.lowercased())." }
        return switch status.conflictCount {
        case 0: nil
        case 1: "Sync has set an edit aside."
        case let count: "Sync has set \(count) edits aside."
        }
    }
}

extension SyncStatus.State {
    var title: String { wording.title }
    var explanation: String { wording.explanation }

    private var wording: (title: String, explanation: String) {
        switch self {
        case .off: ("Off", "This app keeps its data on this device only.")
        case .idle: ("Up to date", "")
        case .syncing: ("Syncing", "")
        case .reconciling: ("Comparing", "The server has been restored or reset, so everything is being compared.")
        case .offline: ("Offline", "Changes are kept on this device, and sent when the server can be reached.")
        case .signedOut: ("Signed out", "Changes are kept on this device, and sent when you have signed in.")
        case .accountChanged:
            ("Another account", "The data on this device belongs to another account, so nothing is sent or fetched.")
        case .zoneDeleted:
            ("Removed from the cloud", "This app’s data has been deleted from the cloud. It is still on this device.")
        case .quotaExceeded: ("Storage full", "Some changes wait on this device until the account has room for them.")
        case .changesRefused: ("Some changes refused", "They are kept on this device, and everything else syncs.")
        default: ("Failed", "Changes are kept on this device, and sync tries again.")
        }
    }
}
