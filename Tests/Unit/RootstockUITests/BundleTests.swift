import RootstockTesting
import RootstockUI
import Testing

/// A process reads its bundle only once, so each of these tests has a process of its own.
struct BundleTests {
    /// Puts files in the bundle for as long as it takes to read them.
    private static func with(_ files: [String: Data], read: () -> Void) throws {
        let folder = Bundle.main.bundleURL
        defer { for name in files.keys { try? FileManager.default.removeItem(at: folder.appending(path: name)) } }
        for (name, data) in files { try data.write(to: folder.appending(path: name), options: .atomic) }
        read()
    }

    @Test func resourcesComeFromTheAssetCatalog() async {
        await #expect(processExitsWith: .success) {
            let picture = UIGraphicsImageRenderer(size: CGSize(width: 4, height: 2)).pngData { _ in }
            var color = CompiledAssets.Color()
            color.light = [1, 0.5, 0, 1]
            var assets = CompiledAssets()
            assets.colors["Brand"] = color
            assets.images["Logo"] = CompiledAssets.File(path: "BundleTests.png", scale: 2)
            assets.data["Bytes"] = CompiledAssets.File(path: "BundleTests.png")
            try BundleTests.with([CompiledAssets.fileName: JSONEncoder().encode(assets), "BundleTests.png": picture]) {
                #expect(Color(ColorResource(name: "Brand", bundle: .main)) == Color(red: 1, green: 0.5, blue: 0))
                #expect(
                    UIImage(resource: ImageResource(name: "Logo", bundle: .main)).size == CGSize(width: 2, height: 1))
                #expect(NSDataAsset(name: "Bytes")?.data == picture)
                #expect(NSDataAsset(name: "Other") == nil)
            }
        }
    }

    @Test func textsAreTranslatedForTheLocaleOfTheEnvironment() async {
        await #expect(processExitsWith: .success) {
            var strings = CompiledStrings()
            strings.languages["is"] = [CompiledStrings.defaultTable: ["Good day": CompiledStrings.Entry("Góðan dag")]]
            try BundleTests.with([CompiledStrings.fileName: JSONEncoder().encode(strings)]) { _ = CompiledStrings.main }
            let texts = await MainActor.run {
                TestWindow {
                    Group {
                        Text("Good day")
                        Button("Good day") {}
                        Text(LocalizedStringResource("Good day"))
                        Text(verbatim: "Good day")
                    }
                    .environment(\.locale, Locale(identifier: "is_IS"))
                    Text("Good day")
                }.texts
            }
            #expect(texts == ["Góðan dag", "Góðan dag", "Góðan dag", "Good day", "Good day"])
        }
    }
}
