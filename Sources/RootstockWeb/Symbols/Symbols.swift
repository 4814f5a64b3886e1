import Foundation
import RootstockHTTP

/// Draws SF Symbols names with Bootstrap Icons.
enum Symbols {
    static let fallback = "unknown"

    private static let folder = "/usr/share/bootstrap-icons/svg"
    private static let installed = Set((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [])
    /// Needs no installed file, so that something shows even without the icons.
    private static let fallbackDrawing = """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" fill="none" stroke="#000" stroke-linecap="round">\
        <rect x="1" y="1" width="14" height="14" rx="3" stroke-dasharray="2 2"/>\
        <path d="M6 6.2a2 2 0 1 1 3 1.7c-.7.4-1 .8-1 1.5M8 11.5v.1"/></svg>
        """

    /// The icon nearest to a symbol: its variants are dropped from the end until one exists.
    static func icon(for symbol: String) -> String {
        var parts = symbol.split(separator: ".").map(String.init)
        let isFilled = parts.contains("fill")
        parts.removeAll { $0 == "fill" }
        while let first = parts.first {
            let name = parts.joined(separator: ".")
            let base = translations[name] ?? ([translations[first] ?? first] + parts.dropFirst()).joined(separator: "-")
            let candidates = isFilled ? ["\(base)-fill", base] : [base]
            if let icon = candidates.first(where: { installed.contains("\($0).svg") }) { return icon }
            parts.removeLast()
        }
        return fallback
    }

    static func response(forIcon icon: String) -> HTTPResponse? {
        var drawing = fallbackDrawing
        if icon != fallback {
            guard installed.contains("\(icon).svg"),
                let file = try? String(contentsOfFile: "\(folder)/\(icon).svg", encoding: .utf8)
            else { return nil }
            // The icons are drawn lighter than the text beside them; an outline evens that out.
            drawing = file.replacing(
                "viewBox=\"0 0 16 16\"", with: "viewBox=\"-.2 -.2 16.4 16.4\" stroke=\"#000\" stroke-width=\".3\"")
        }
        var response = HTTPResponse(type: "image/svg+xml", data: Data(drawing.utf8))
        response.headers["Cache-Control"] = "max-age=86400"
        return response
    }
}
