import RootstockRuntime

extension SortDescriptor {
    /// Sorts by a string in Finder order.
    public init(_ keyPath: any KeyPath<Compared, String> & Sendable, order: SortOrder = .forward) {
        self.init(keyPath, comparator: .localizedStandard, order: order)
    }

    /// Sorts by an optional string in Finder order, with nil first.
    public init(_ keyPath: any KeyPath<Compared, String?> & Sendable, order: SortOrder = .forward) {
        self.init(keyPath, comparator: .localizedStandard, order: order)
    }

    /// Sorts by a Boolean, with false first.
    public init(_ keyPath: any KeyPath<Compared, Bool> & Sendable, order: SortOrder = .forward) {
        self.init(Self.sendable(keyPath.appending(path: \Bool.sortRank)), order: order)
    }

    /// Sorts by an optional Boolean: nil, then false, then true.
    public init(_ keyPath: any KeyPath<Compared, Bool?> & Sendable, order: SortOrder = .forward) {
        self.init(Self.sendable(keyPath.appending(path: \Bool?.sortRank)), order: order)
    }

    /// Appending one sendable key path to another gives a sendable one, which the type system does not know.
    private static func sendable(_ keyPath: KeyPath<Compared, Int>) -> any KeyPath<Compared, Int> & Sendable {
        unsafeBitCast(keyPath, to: (any KeyPath<Compared, Int> & Sendable).self)
    }
}

extension Bool {
    /// `Bool` is not `Comparable`, so descriptors sort by this.
    fileprivate var sortRank: Int { self ? 1 : 0 }
}

extension Bool? {
    fileprivate var sortRank: Int { self?.sortRank ?? -1 }
}

extension KeyPathStep {
    /// Whether a descriptor appended this step to a Boolean, whose own order is then the one to sort by.
    package var isBooleanRank: Bool { Self.booleanRanks.contains(self) }

    private static let booleanRanks = [\Bool.sortRank, \Bool?.sortRank].flatMap { (path: AnyKeyPath) in path.steps ?? []
    }
}
