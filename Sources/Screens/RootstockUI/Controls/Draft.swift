/// Keeps what a person is typing for a value, so that formatting does not rewrite it under their caret.
struct Draft: DynamicProperty {
    @State private var typed: (text: String, meaning: String)?

    /// What the field shows for a value that is formatted as `formatted`.
    func text(for formatted: String) -> String {
        typed.flatMap { $0.meaning == formatted ? $0.text : nil } ?? formatted
    }

    /// Shows `text` for as long as the value is formatted as `meaning`.
    func keep(_ text: String, meaning: String) { typed = (text, meaning) }

    func discard() { if typed != nil { typed = nil } }
}
