import RootstockData

/// A property, as a member of a row in JSON or a column in CSV.
protocol ExportedProperty: Renamable {}

extension ExportedProperty {
    /// Its own name, unless a row's key or class has that.
    var exportedName: String { ["_id", "_model"].contains(name) ? "self.\(name)" : name }
}

extension StoredAttribute: ExportedProperty {}
extension StoredRelationship: ExportedProperty {}
