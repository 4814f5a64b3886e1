import RootstockSQLite
import RootstockSupport

extension ModelContainer {
    /// What a save that has returned is sure to survive. At any level, a store stays whole and each save all or nothing.
    ///
    /// ```swift
    /// let quick: ModelContainer.Durability = .processCrash
    /// container.durability = quick
    /// ```
    public struct Durability: Hashable, Sendable {
        /// SQLite's `synchronous`.
        fileprivate let level: Int64

        /// A crash of the process. Saves do not wait for the disk, so a power cut may undo the latest.
        public static let processCrash = Self(level: 1)
        /// A power cut too, for which each save waits for the disk. This is the default.
        public static let powerCut = Self(level: 2)
    }

    /// What this container's saves survive. Set it between saves.
    ///
    /// ```swift
    /// // Many small saves then need not each wait for the disk.
    /// container.durability = .processCrash
    /// ```
    public var durability: Durability {
        get {
            let levels = core.stores.compactMap { store in
                try? store.pool.write { try $0.integer("PRAGMA synchronous") }
            }
            return levels.min() == Durability.powerCut.level ? .powerCut : .processCrash
        }
        set {
            for store in core.stores {
                do {
                    try store.pool.write { try $0.execute("PRAGMA synchronous = \(raw: String(newValue.level))") }
                } catch {
                    warn("The durability of the store \(store.name) was not changed: \(error)")
                }
            }
        }
    }
}
