import RootstockFoundation

/// Makes the copy of a file that the compiler sees. Every line keeps its number.
struct SourceAdapter {
    /// Modules whose names are found in another.
    private static let aliases = [
        "_SwiftData_SwiftUI": "SwiftUI", "SwiftUICore": "SwiftUI", "CoreGraphics": "SwiftUI", "QuartzCore": "SwiftUI",
        "CoreTransferable": "SwiftUI", "DeveloperToolsSupport": "SwiftUI", "Symbols": "SwiftUI", "Photos": "PhotosUI",
        "Darwin": "Glibc", "CoreFoundation": "Foundation",
    ]

    let file: SourceFile
    /// The imports of modules that do not exist here. They are dropped, since an app may use nothing from them.
    private(set) var missingImports: [SourceFile.Import] = []
    /// An expression for each preview.
    private(set) var previews: [String] = []
    private var edits: [(range: Range<Int>, text: String)] = []

    /// - Parameter previewPrefix: Starts the names of the file's previews. Without one, previews are left out.
    init(
        _ file: SourceFile, platform: AppProject.Platform, modules: Set<String>, storedStructs: StoredStructs? = nil,
        previewPrefix: String? = nil
    ) {
        self.file = file
        adaptConditions(to: platform)
        adaptImports(to: modules)
        adaptDelegates()
        for (start, colon) in storedStructs?.declarations(in: file) ?? [] {
            replace(start...start, with: "@_FieldDefaults \(file.text(start))")
            append(" _HasFieldDefaults,", to: colon)
        }
        // The usual way to hide the keyboard is the one selector that has a meaning here.
        for start in file.positions(of: "#selector", "(", "UIResponder", ".", "resignFirstResponder", ")") {
            replace(start...start + 5, with: ".resignFirstResponder")
        }
        for start in file.positions(of: "#Preview") { adaptPreview(at: start, prefix: previewPrefix) }
        guard previewPrefix != nil else { return }
        for main in file.positions(of: "@main") { replace(main...main, with: "") }
        for colon in file.positions(of: ":", "PreviewProvider") where file.text(colon - 3) != "private" {
            previews.append("_PreviewEntry(\"\(file.text(colon - 1))\") { \(file.text(colon - 1)).previews }")
        }
    }

    var output: Data {
        var (output, position) = (Data(), 0)
        // An edit within a larger one is dropped.
        for edit in edits.sorted(by: { ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count) })
        where edit.range.lowerBound >= position {
            output += file.bytes[position..<edit.range.lowerBound]
            output += edit.text.utf8
            output += file.bytes[edit.range].filter { $0 == UInt8(ascii: "\n") }
            position = edit.range.upperBound
        }
        return output + file.bytes[position...]
    }

    private mutating func replace(_ tokens: ClosedRange<Int>, with text: String) {
        edits.append(
            (file.tokens[tokens.lowerBound].range.lowerBound..<file.tokens[tokens.upperBound].range.upperBound, text))
    }

    private mutating func append(_ text: String, to token: Int) {
        edits.append((file.tokens[token].range.upperBound..<file.tokens[token].range.upperBound, text))
    }

    /// The app takes the branches that it would take on its own platform.
    private mutating func adaptConditions(to platform: AppProject.Platform) {
        let isMac = platform == .macOS
        let answers = [
            "os iOS": !isMac, "os macOS": isMac, "os OSX": isMac, "canImport UIKit": !isMac, "canImport AppKit": isMac,
            "canImport Cocoa": isMac,
        ]
        let lines = Set(file.tokens.filter { $0.text == "#if" || $0.text == "#elseif" }.map(\.line))
        for open in file.positions(of: "(") where lines.contains(file.tokens[open].line) && file.text(open + 2) == ")" {
            guard let answer = answers["\(file.text(open - 1)) \(file.text(open + 1))"] else { continue }
            replace(open - 1...open + 2, with: "\(answer)")
        }
    }

    private mutating func adaptImports(to modules: Set<String>) {
        for declaration in file.imports {
            let module = Self.aliases[declaration.module] ?? declaration.module
            if !modules.contains(module) {
                let next = declaration.tokens.upperBound + 1
                replace(file.text(next) == ";" ? declaration.tokens.lowerBound...next : declaration.tokens, with: "")
                if file.positions(of: "canImport", "(", module).isEmpty { missingImports.append(declaration) }
            } else if declaration.isSubmodule || module != declaration.module {
                replace(declaration.tokens, with: "import \(module)")
            }
        }
    }

    /// `NSObject.init()` is not `required` on Linux, so the delegate is made where its class is named.
    private mutating func adaptDelegates() {
        for start in file.positions(of: "@UIApplicationDelegateAdaptor")
            + file.positions(of: "@NSApplicationDelegateAdaptor")
        {
            if file.text(start + 1) == "(" {
                guard let close = file.closing(start + 1), file.text(close - 1) == "self" else { continue }
                append("_delegate: ", to: start + 1)
                replace(close - 2...close - 1, with: "()")
            } else if let colon = (start..<start + 6).first(where: { file.text($0) == ":" }) {
                append("(_delegate: \(file.text(colon + 1))())", to: start)
            }
        }
    }

    /// Turns a `#Preview` into a view of its own, or into nothing.
    private mutating func adaptPreview(at start: Int, prefix: String?) {
        let arguments = file.text(start + 1) == "(" ? file.closing(start + 1) : nil
        let open = (arguments ?? start) + 1
        guard file.text(open) == "{", let close = file.closing(open) else { return }
        // Attributes before the macro need a declaration to belong to.
        guard let prefix else { return replace(start...close, with: "private enum _Preview\(start) {}") }

        let name = "\(prefix)_\(start)"
        previews.append("\(name).entry")
        replace(start...start, with: "struct \(name): SwiftUI.View { static var entry: _PreviewEntry { _PreviewEntry")
        replace(open...open, with: "{ Self() } };")
        // What is marked `@Previewable` comes first, and becomes the view's properties.
        var last = open
        if file.text(open + 1) == "@MainActor", file.text(open + 2) == "in" {
            replace(open + 1...open + 2, with: "")
            last += 2
        }
        let first = last
        while file.text(last + 1) == "@Previewable" {
            replace(last + 1...last + 1, with: "")
            last = endOfProperty(from: last + 1, before: close)
        }
        append("\(last == first || file.text(last) == ";" ? "" : ";") var body: some SwiftUI.View {", to: last)
        append("}", to: close)
    }

    private func endOfProperty(from start: Int, before limit: Int) -> Int {
        var (position, isNamed) = (start, false)
        while position + 1 < limit {
            let isLineEnd = file.tokens[position + 1].line > file.tokens[position].line
            let goesOn = file.text(position) == "=" || file.text(position + 1) == "."
            if isNamed, file.text(position) == ";" || (isLineEnd && !goesOn) { break }
            isNamed = isNamed || ["var", "let"].contains(file.text(position))
            position = file.closing(position + 1) ?? position + 1
        }
        return position
    }
}
