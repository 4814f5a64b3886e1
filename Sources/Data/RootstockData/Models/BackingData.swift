import RootstockSupport

/// The stored values of one model, apart from its class's own code.
public protocol BackingData<Model> {
    associatedtype Model: PersistentModel

    /// Creates the data of a new model, holding its default values.
    init(for modelType: Model.Type)
    /// The model's identifier.
    var persistentModelID: PersistentIdentifier? { get set }
    /// The model's `schemaMetadata`.
    var metadata: Any { get }
    /// Reads a stored property.
    func getValue<Value>(forKey: KeyPath<Model, Value>) -> Value
    /// Writes a stored property.
    func setValue<Value>(forKey: KeyPath<Model, Value>, to newValue: Value)
}

extension BackingData {
    /// Reads a stored property.
    public func getTransformableValue<Value>(forKey: KeyPath<Model, Value>) -> Value { getValue(forKey: forKey) }

    /// Writes a stored property.
    public func setTransformableValue<Value>(forKey: KeyPath<Model, Value>, to newValue: Value) {
        setValue(forKey: forKey, to: newValue)
    }

    /// The record behind data that Rootstock made.
    var record: _Record? { (self as? InstanceBackingData<Model>)?.model._$record }
}

/// A model's values live in the model itself, so its backing data is only a view of it.
private struct InstanceBackingData<Model: PersistentModel>: BackingData {
    let model: Model
    private var assignedIdentifier: PersistentIdentifier?

    init(_ model: Model) { self.model = model }
    init(for modelType: Model.Type) { model = modelType._$$type.makeNew().model(as: Model.self) }

    var persistentModelID: PersistentIdentifier? {
        get { assignedIdentifier ?? model.persistentModelID }
        set { assignedIdentifier = newValue }
    }

    var metadata: Any { Model.schemaMetadata }

    func getValue<Value>(forKey: KeyPath<Model, Value>) -> Value { model.getValue(forKey: forKey) }
    func setValue<Value>(forKey: KeyPath<Model, Value>, to newValue: Value) {
        model.setValue(forKey: forKey, to: newValue)
    }
}

extension PersistentModel {
    /// Creates a model with a copy of these values, without running any of the class's own initializers.
    public init(backingData: any BackingData<Self>) {
        self.init(_$blank: _Blank(destination: nil))
        adoptValues(of: backingData)
    }

    /// The model's stored values. Setting it copies the values in.
    public var persistentBackingData: any BackingData<Self> {
        get { InstanceBackingData(self) }
        set { adoptValues(of: newValue) }
    }

    /// Creates the data of a new model, holding its default values.
    public static func createBackingData<P: PersistentModel>() -> some BackingData<P> {
        InstanceBackingData(for: P.self)
    }

    /// Reads a stored property.
    public func getValue<Value>(forKey: KeyPath<Self, Value>) -> Value { self[keyPath: forKey] }

    /// Writes a stored property, also one whose setter is private.
    public func setValue<Value>(forKey: KeyPath<Self, Value>, to newValue: Value) {
        let property = Self._$$type.property(for: forKey)
        if let attribute = property as? AttributeProperty {
            return _$record.setAttribute(at: attribute.index, to: newValue)
        }
        guard
            let writable = (property.map { Self._$$type.keyPaths[$0.index] } ?? forKey)
                as? ReferenceWritableKeyPath<Self, Value>
        else {
            return warn("setValue(forKey:to:) was ignored, because the key is not a stored property of \(Self.self).")
        }
        self[keyPath: writable] = newValue
    }

    /// Reads a stored property.
    public func getTransformableValue<Value>(forKey: KeyPath<Self, Value>) -> Value { getValue(forKey: forKey) }

    /// Writes a stored property.
    public func setTransformableValue<Value>(forKey: KeyPath<Self, Value>, to newValue: Value) {
        setValue(forKey: forKey, to: newValue)
    }

    private func adoptValues(of data: any BackingData<Self>) {
        guard let source = data.record, source != _$record else { return }
        source.withAccess { source in
            if source.has(.stored), let graph = source.graph {
                graph.attempt { try graph.loadMissing(source.type.attributes, of: source) }
            }
            for attribute in Self._$$type.attributes {
                attribute.access.assign(from: source.slot(attribute), to: _$record, property: attribute)
            }
            for relationship in Self._$$type.relationships {
                _$record.replaceTargets(of: relationship, with: source.targets(of: relationship))
            }
        }
    }
}

extension _ModelType {
    /// A blank instance that can be inserted: its default targets know of it.
    func makeNew() -> _Record {
        let record = makeBlank()
        record.begin(as: self)
        return record
    }
}
