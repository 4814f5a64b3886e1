import RootstockTesting
import RootstockUI
import Testing

@testable import PhotosUI

@MainActor
struct PickerTests {
    private struct Album: View {
        @State private var isPicking = false
        @State private var items: [PhotosPickerItem] = []

        var body: some View {
            Button("\(items.count) chosen") { isPicking = true }
                .photosPicker(isPresented: $isPicking, selection: $items, maxSelectionCount: 2)
        }
    }

    @Test func theSheetClosesWithAtMostSoManyItems() throws {
        let window = TestWindow { Album() }
        try window.tap("0 chosen")
        try window.pick([Data([1]), Data([2]), Data([3])], in: "Choose from Files")
        #expect(window.texts == ["2 chosen"])
    }

    @Test func filtersAreCombined() {
        let pictures = PHPickerFilter.images.mediaTypes
        #expect(PHPickerFilter.any(of: [.videos, .screenshots]).mediaTypes == ["video/*"] + pictures)
        #expect(PHPickerFilter.all(of: [.images, .not(.screenshots)]).mediaTypes == pictures)
        #expect(PHPickerFilter.not(.images).mediaTypes == ["video/*"])
    }

    @Test func leavingOutSomePicturesKeepsTheOthers() {
        #expect(PHPickerFilter.not(.all(of: [.images, .screenshots])).mediaTypes.contains("image/jpeg"))
    }
}
