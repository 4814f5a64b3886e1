import RootstockFoundation

/// Reads the index that the compiler writes beside a build, which tells what each name in a file refers to.
///
/// The toolchain's library is loaded only here, since most commands run without a toolchain.
struct IndexStore {
    struct Reference {
        /// The compiler's identifier of the declaration.
        let identifier: String
        /// With its labels, as in `init(_:role:)`.
        let name: String
        let line: Int
        /// In bytes, from 1.
        let column: Int
        /// Whether the compiler or a macro wrote it.
        let isImplicit: Bool
        let isDefinition: Bool
    }

    private typealias Handle = UnsafeMutableRawPointer?
    /// The library's strings are an address and a length, and only a C struct can be passed by value.
    private typealias Text = iovec
    private typealias Open = @convention(c) (Handle, UnsafePointer<CChar>, Handle) -> Handle
    private typealias Close = @convention(c) (Handle) -> Void
    private typealias GetText = @convention(c) (Handle) -> Text
    private typealias ForEach = @convention(c) (Handle, Handle, @convention(c) (Handle, Handle) -> Bool) -> Bool

    private static let recordDependency: Int32 = 2
    private static let definitionRole: UInt64 = 1 << 1
    private static let referenceRole: UInt64 = 1 << 2
    private static let implicitRole: UInt64 = 1 << 8

    private let library: UnsafeMutableRawPointer
    private let folder: URL

    init(folder: URL, library: URL) throws(CommandError) {
        guard let loaded = dlopen(library.path, RTLD_NOW) else {
            throw CommandError("\(library.path) cannot be loaded.")
        }
        self.library = loaded
        self.folder = folder
    }

    /// The references in each of some files, by their paths.
    func references(in paths: Set<String>) throws -> [String: [Reference]] {
        let create: @convention(c) (UnsafePointer<CChar>, Handle) -> Handle = try function("store_create")
        let close: Close = try function("store_dispose")
        guard let store = create(folder.path, nil) else { throw CommandError("\(folder.path) cannot be read.") }
        defer { close(store) }
        var found: [String: [Reference]] = [:]
        // The index keeps the units of files that have since been removed.
        for unit in try units(in: store) {
            for (path, record) in try records(of: unit, in: store) where paths.contains(path) {
                found[path, default: []] += try references(inRecord: record, in: store)
            }
        }
        return found
    }

    private func units(in store: Handle) throws -> [String] {
        typealias Visit = @convention(c) (Handle, Text) -> Bool
        let forEach: @convention(c) (Handle, UInt32, Handle, Visit) -> Bool = try function("store_units_apply_f")
        var names: [String] = []
        withUnsafeMutablePointer(to: &names) { context in
            _ = forEach(store, 0, context) { context, name in
                context?.assumingMemoryBound(to: [String].self).pointee.append(String(name))
                return true
            }
        }
        return names
    }

    private func records(of unit: String, in store: Handle) throws -> [(path: String, name: String)] {
        let kind: @convention(c) (Handle) -> Int32 = try function("unit_dependency_get_kind")
        let path: GetText = try function("unit_dependency_get_filepath")
        let name: GetText = try function("unit_dependency_get_name")
        var records: [(path: String, name: String)] = []
        try forEach("dependencies", of: "unit", named: unit, in: store) { dependency in
            guard kind(dependency) == Self.recordDependency else { return }
            records.append((String(path(dependency)), String(name(dependency))))
        }
        return records
    }

    private func references(inRecord record: String, in store: Handle) throws -> [Reference] {
        typealias Number = UnsafeMutablePointer<UInt32>
        let roles: @convention(c) (Handle) -> UInt64 = try function("occurrence_get_roles")
        let place: @convention(c) (Handle, Number, Number) -> Void = try function("occurrence_get_line_col")
        let symbol: @convention(c) (Handle) -> Handle = try function("occurrence_get_symbol")
        let identifier: GetText = try function("symbol_get_usr")
        let name: GetText = try function("symbol_get_name")
        var references: [Reference] = []
        try forEach("occurrences", of: "record", named: record, in: store) { occurrence in
            guard roles(occurrence) & (Self.referenceRole | Self.definitionRole) != 0 else { return }
            var (line, column): (UInt32, UInt32) = (0, 0)
            place(occurrence, &line, &column)
            references.append(
                Reference(
                    identifier: String(identifier(symbol(occurrence))), name: String(name(symbol(occurrence))),
                    line: Int(line), column: Int(column), isImplicit: roles(occurrence) & Self.implicitRole != 0,
                    isDefinition: roles(occurrence) & Self.definitionRole != 0))
        }
        return references
    }

    private func forEach(
        _ parts: String, of kind: String, named name: String, in store: Handle, _ visit: @escaping (Handle) -> Void
    ) throws {
        let open: Open = try function("\(kind)_reader_create")
        let close: Close = try function("\(kind)_reader_dispose")
        let forEach: ForEach = try function("\(kind)_reader_\(parts)_apply_f")
        guard let reader = open(store, name, nil) else { throw CommandError("\(folder.path) is damaged.") }
        defer { close(reader) }
        var visitor = Visitor(visit: visit)
        withUnsafeMutablePointer(to: &visitor) { context in
            _ = forEach(reader, context) { context, part in
                context?.assumingMemoryBound(to: Visitor.self).pointee.visit(part)
                return true
            }
        }
    }

    private struct Visitor {
        let visit: (Handle) -> Void
    }

    private func function<Signature>(_ name: String) throws(CommandError) -> Signature {
        guard let address = dlsym(library, "indexstore_\(name)") else {
            throw CommandError("The toolchain's libIndexStore lacks \(name).")
        }
        return unsafeBitCast(address, to: Signature.self)
    }
}

extension String {
    fileprivate init(_ text: iovec) {
        self.init(decoding: UnsafeRawBufferPointer(start: text.iov_base, count: text.iov_len), as: UTF8.self)
    }
}
