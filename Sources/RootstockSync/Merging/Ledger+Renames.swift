/// A model or a property that loses its `originalName`, or gets another, has a new name in the cloud. A new
/// installation knows no other, so the stores that know both carry each record over.
extension Ledger {
    func followRenames(in entry: Entry, model: CloudModel) throws {
        let names = entry.record.classNames
        if !names.contains(model.local.name) {
            let later = Cell(text: ([model.local.name] + names.dropLast()).joined(separator: ":"))
            let dot = names.count == 1 ? weakDot : dot(at: 0, after: entry.record)
            entry.set(CloudName.laterEntityNames, to: later, at: dot)
        }
        for (index, formerFields) in model.formerFields.enumerated() {
            for former in formerFields { try carry(former, toColumn: index, in: entry, model: model) }
        }
    }

    /// The copy keeps the dot, so every store that makes it makes the same.
    private func carry(_ former: String, toColumn index: Int, in entry: Entry, model: CloudModel) throws {
        let (field, column) = (model.fields[index], model.local.columns[index])
        guard let source = entry.record.cells[former] else { return }
        let own = entry.record.cells[field]
        if let own, own.dot >= source.dot || own.fingerprint == source.fingerprint { return }
        var cell = try filled(source, in: field, of: entry)
        if case .attribute(let encoding) = column.kind, cell.column(as: encoding) == nil { return }
        cell.isEncrypted = source.isEncrypted || column.isEncrypted
        // The other device's app has a different field, so it may never have shown this value.
        if let own, own.dot.device != source.dot.device { try setAside(own, of: field, in: entry, for: cell) }
        entry.set(field, to: cell, at: source.dot)
    }
}

extension SyncedRecord {
    /// The names that its class has had, the latest first.
    var classNames: [String] {
        let first = cells[CloudName.entityName]?.text ?? CloudName.name(inType: type)
        return (cells[CloudName.laterEntityNames]?.text?.split(separator: ":").map(String.init) ?? []) + [first]
    }
}
