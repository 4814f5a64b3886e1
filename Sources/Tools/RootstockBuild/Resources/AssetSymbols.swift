import RootstockSource

/// Writes the Swift names that Xcode generates for assets, such as `Color.brand` and `ImageResource.logo`.
package struct AssetSymbols {
    /// Xcode adds no `Color` for these, since SwiftUI has them.
    private static let systemColors: Set = [
        "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
        "white", "black", "clear", "primary", "secondary",
    ]

    let catalog: AssetCatalog
    /// Whether to extend `Color`, `UIColor` and `UIImage` too.
    let extendsFrameworks: Bool
    /// The module's files, whose own extensions win.
    let sources: [SourceFile]

    var source: String {
        let (colors, images) = (catalog.colorNames, catalog.imageNames)
        var lines = ["import SwiftUI"]
        lines += extend("ColorResource", colors) { "ColorResource(name: \($0), bundle: _ownBundle)" }
        lines += extend("ImageResource", images) { "ImageResource(name: \($0), bundle: _ownBundle)" }
        if extendsFrameworks {
            let own = colors.filter { !Self.systemColors.contains(Self.identifier(for: $0, dropping: "Color")) }
            lines += extend("Color", own) { "SwiftUI.Color(\($0), bundle: _ownBundle)" }
            lines += extend("Color", own.filter { !$0.contains("/") }, as: "ShapeStyle where Self == SwiftUI.Color") {
                "SwiftUI.Color(\($0), bundle: _ownBundle)"
            }
            lines += extend("UIColor", own) { "UIColor(SwiftUI.Color(\($0), bundle: _ownBundle))" }
            lines += extend("UIImage", images) { "UIImage(resource: ImageResource(name: \($0), bundle: _ownBundle))" }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    /// "Launch screen-BG Color" becomes `launchScreenBG`.
    package static func identifier(for name: String, dropping suffix: String) -> String {
        let words = name.split { !$0.isLetter && !($0.isASCII && $0.isNumber) }
        var joined = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
        if joined.hasSuffix(suffix), joined != suffix { joined.removeLast(suffix.count) }
        // In "URLIcon", the last capital starts the next word.
        let capitals = joined.prefix(while: \.isUppercase).count
        let lowered = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
        let identifier = joined.prefix(lowered).lowercased() + joined.dropFirst(lowered)
        return identifier.first?.isNumber == true ? "_" + identifier : identifier
    }

    private func extend(_ type: String, _ names: [String], as extended: String? = nil, value: (String) -> String)
        -> [String]
    {
        let suffix = type.contains("Color") ? "Color" : "Image"
        func members(_ names: [String], depth: Int, taken: Set<String>) -> [String] {
            let groups = Dictionary(grouping: names) {
                $0.split(separator: "/").dropFirst(depth).dropLast().first ?? ""
            }
            var taken = taken.union(["", "init", "self"])
            return groups.sorted { $0.key < $1.key }.flatMap { folder, names -> [String] in
                if !folder.isEmpty {
                    let identifier = Self.identifier(for: String(folder), dropping: "")
                    let name = identifier.prefix(1).uppercased() + identifier.dropFirst()
                    guard taken.insert(name).inserted else { return [] }
                    return ["nonisolated enum `\(name)` {"] + members(names, depth: depth + 1, taken: []) + ["}"]
                }
                return names.compactMap { name in
                    let identifier = Self.identifier(
                        for: String(name.split(separator: "/").last ?? ""), dropping: suffix)
                    guard taken.insert(identifier).inserted else { return nil }
                    return "nonisolated static var `\(identifier)`: SwiftUI.\(type) { \(value(name.debugDescription)) }"
                }
            }
        }
        let taken = declaredMembers(of: type).union(extended == nil ? [] : declaredMembers(of: "ShapeStyle"))
        return ["extension SwiftUI.\(extended ?? type) {"] + members(names, depth: 0, taken: taken) + ["}"]
    }

    private func declaredMembers(of type: String) -> Set<String> {
        Set(sources.flatMap(\.facts.types).filter { $0.isExtension && $0.simpleName == type }.flatMap(\.staticMembers))
    }
}
