extension ModelContext {
    /// The sum of a property over the matching models.
    ///
    /// Like every aggregate, it includes unsaved changes, and loads no models if SQL can read all that it needs.
    ///
    /// ```swift
    /// let pagesLent = try context.sum(of: \Book.pages, where: #Predicate { $0.isLent })
    /// ```
    ///
    /// - Throws: If the sum does not fit in the property's type.
    public func sum<T: PersistentModel, Value: Numeric>(
        of keyPath: KeyPath<T, Value>, where predicate: Predicate<T>? = nil
    ) throws -> Value {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).sum() }
    }

    /// The sum of an optional property over the matching models. Nil values are left out.
    public func sum<T: PersistentModel, Value: Numeric>(
        of keyPath: KeyPath<T, Value?>, where predicate: Predicate<T>? = nil
    ) throws -> Value {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).sum() }
    }

    /// The mean of an integer over the matching models, or nil if there are none.
    ///
    /// ```swift
    /// let usualLength = try context.average(of: \Book.pages)
    /// ```
    public func average<T: PersistentModel, Value: BinaryInteger>(
        of keyPath: KeyPath<T, Value>, where predicate: Predicate<T>? = nil
    ) throws -> Double? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).average { Double($0) } }
    }

    /// The mean of an optional integer over the matching models, or nil if there are none. Nil values are left out.
    public func average<T: PersistentModel, Value: BinaryInteger>(
        of keyPath: KeyPath<T, Value?>, where predicate: Predicate<T>? = nil
    ) throws -> Double? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).average { Double($0) } }
    }

    /// The mean of a number over the matching models, or nil if there are none.
    public func average<T: PersistentModel, Value: BinaryFloatingPoint>(
        of keyPath: KeyPath<T, Value>, where predicate: Predicate<T>? = nil
    ) throws -> Double? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).average { Double($0) } }
    }

    /// The mean of an optional number over the matching models, or nil if there are none. Nil values are left out.
    public func average<T: PersistentModel, Value: BinaryFloatingPoint>(
        of keyPath: KeyPath<T, Value?>, where predicate: Predicate<T>? = nil
    ) throws -> Double? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).average { Double($0) } }
    }

    /// The least value of a property among the matching models, other than NaN.
    ///
    /// ```swift
    /// let oldest = try context.minimum(of: \Book.printed)
    /// ```
    public func minimum<T: PersistentModel, Value: Comparable>(
        of keyPath: KeyPath<T, Value>, where predicate: Predicate<T>? = nil
    ) throws -> Value? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).first(in: .forward) }
    }

    /// The least value of an optional property among the matching models, other than NaN. Nil values are left out.
    public func minimum<T: PersistentModel, Value: Comparable>(
        of keyPath: KeyPath<T, Value?>, where predicate: Predicate<T>? = nil
    ) throws -> Value? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).first(in: .forward) }
    }

    /// The greatest value of a property among the matching models, other than NaN.
    ///
    /// ```swift
    /// let longest = try context.maximum(of: \Book.pages)
    /// ```
    public func maximum<T: PersistentModel, Value: Comparable>(
        of keyPath: KeyPath<T, Value>, where predicate: Predicate<T>? = nil
    ) throws -> Value? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).first(in: .reverse) }
    }

    /// The greatest value of an optional property among the matching models, other than NaN. Nil values are left out.
    public func maximum<T: PersistentModel, Value: Comparable>(
        of keyPath: KeyPath<T, Value?>, where predicate: Predicate<T>? = nil
    ) throws -> Value? {
        try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).first(in: .reverse) }
    }

    /// How many of the matching models have each value of a property. If it is optional, nil is a value too.
    ///
    /// ```swift
    /// let crimeCount = try context.counts(by: \Book.genre)[.crime, default: 0]
    /// ```
    public func counts<T: PersistentModel, Value: Hashable>(
        by keyPath: KeyPath<T, Value>, where predicate: Predicate<T>? = nil
    ) throws -> [Value: Int] {
        let occurrences = try use { try Aggregation<T, Value>(of: keyPath, where: predicate, in: self).occurrences() }
        return Dictionary(occurrences.compactMap { value, count in value.map { ($0, count) } }, uniquingKeysWith: +)
    }
}
