/// A field of a record that holds, or will hold, a file.
package struct AssetPlace: Codable, Sendable {
    package var recordType: String?
    package var recordName: String?
    package var fieldName: String
    /// Where to post the bytes, in an answer.
    package var url: String?

    package init(recordType: String? = nil, recordName: String?, fieldName: String, url: String? = nil) {
        (self.recordType, self.recordName, self.fieldName, self.url) = (recordType, recordName, fieldName, url)
    }
}

/// The body and the answer of `assets/upload`.
package struct UploadTokens: Codable, Sendable {
    package var zoneID: ZoneID?
    package var tokens: [AssetPlace]

    package init(_ tokens: [AssetPlace], zoneID: ZoneID? = nil) { (self.tokens, self.zoneID) = (tokens, zoneID) }
}

/// The answer to posted bytes.
package struct UploadResult: Codable, Sendable {
    package var singleFile: Asset

    package init(_ asset: Asset) { singleFile = asset }
}

/// The body of `assets/rereference`, which lists places, and its answer, which lists assets.
package struct AssetList<Entry: Codable & Sendable>: Codable, Sendable {
    package var zoneID: ZoneID?
    package var assets: [Entry]

    package init(_ assets: [Entry], zoneID: ZoneID? = nil) { (self.assets, self.zoneID) = (assets, zoneID) }
}
