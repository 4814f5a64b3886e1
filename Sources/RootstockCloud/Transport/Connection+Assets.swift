import RootstockWire

extension Connection {
    package func upload(_ data: Data, to url: String) async throws -> Asset {
        try Self.decode(await send(data, to: url), as: UploadResult.self).singleFile
    }

    func upload(_ file: URL, to url: String) async throws -> Asset {
        guard let data = try? Data(contentsOf: file, options: .mappedIfSafe) else {
            throw CKError(.assetFileNotFound, "The file \(file.path) cannot be read.")
        }
        return try await upload(data, to: url)
    }

    package func contents(of asset: Asset) async throws -> Data {
        let data: Data
        do {
            data = try await send(nil, to: (asset.downloadURL ?? "").replacing("${f}", with: "asset"))
        } catch CKError.unknownItem {
            throw CKError(.assetNotAvailable, "The asset was removed while its record was being fetched.")
        }
        guard asset.size ?? Int64(data.count) == data.count else {
            throw CKError(.networkFailure, "The download of an asset was cut short.")
        }
        return data
    }

    /// Fetches an asset into the caches folder, unless it is there already.
    func download(_ asset: Asset) async throws -> URL {
        let folder = URL.cachesDirectory.appending(path: "CloudKit Assets")
        let name = asset.fileChecksum.flatMap {
            $0.utf8.count < 100 ? $0.utf8.map { String($0, radix: 16) }.joined() : nil
        }
        let file = folder.appending(path: name ?? UUID().uuidString)
        if let size = try? file.resourceValues(forKeys: [.fileSizeKey]).fileSize, Int64(size) == asset.size {
            return file
        }
        let data = try await contents(of: asset)
        do {
            try FileManager.default.createDirectory(
                at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
            try data.write(to: file, options: .atomic)
        } catch {
            throw CKError(
                .assetNotAvailable, "An asset cannot be written to \(folder.path): \(error.localizedDescription)")
        }
        return file
    }
}
