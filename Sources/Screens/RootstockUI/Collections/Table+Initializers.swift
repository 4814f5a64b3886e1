extension Table {
    /// Creates a table of the elements of a collection.
    public init<Data: RandomAccessCollection<Value>>(_ data: Data, @TableColumnBuilder<Value> columns: () -> _Columns)
    where Content == ForEach<Data, Value.ID, TableRow<Value>> {
        self.init(choosing: nil, order: nil, columns: columns(), rows: ForEach(data) { TableRow($0) })
    }

    /// Creates a sortable table of the elements of a collection.
    public init<Data: RandomAccessCollection<Value>, Sort: SortComparator>(
        _ data: Data, sortOrder: Binding<[Sort]>, @TableColumnBuilder<Value> columns: () -> _Columns
    ) where Content == ForEach<Data, Value.ID, TableRow<Value>>, Sort.Compared == Value {
        self.init(choosing: nil, order: TableOrder(sortOrder), columns: columns(), rows: ForEach(data) { TableRow($0) })
    }

    /// Creates a table of the elements of a collection. One row can be chosen.
    public init<Data: RandomAccessCollection<Value>>(
        _ data: Data, selection: Binding<Value.ID?>, @TableColumnBuilder<Value> columns: () -> _Columns
    ) where Content == ForEach<Data, Value.ID, TableRow<Value>> {
        self.init(choosing: Selection(selection), order: nil, columns: columns(), rows: ForEach(data) { TableRow($0) })
    }

    /// Creates a sortable table of the elements of a collection. One row can be chosen.
    public init<Data: RandomAccessCollection<Value>, Sort: SortComparator>(
        _ data: Data, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value> columns: () -> _Columns
    ) where Content == ForEach<Data, Value.ID, TableRow<Value>>, Sort.Compared == Value {
        self.init(
            choosing: Selection(selection), order: TableOrder(sortOrder), columns: columns(),
            rows: ForEach(data) { TableRow($0) })
    }

    /// Creates a table of the elements of a collection. Several rows can be chosen.
    public init<Data: RandomAccessCollection<Value>>(
        _ data: Data, selection: Binding<Set<Value.ID>>, @TableColumnBuilder<Value> columns: () -> _Columns
    ) where Content == ForEach<Data, Value.ID, TableRow<Value>> {
        self.init(choosing: Selection(selection), order: nil, columns: columns(), rows: ForEach(data) { TableRow($0) })
    }

    /// Creates a sortable table of the elements of a collection. Several rows can be chosen.
    public init<Data: RandomAccessCollection<Value>, Sort: SortComparator>(
        _ data: Data, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value> columns: () -> _Columns
    ) where Content == ForEach<Data, Value.ID, TableRow<Value>>, Sort.Compared == Value {
        self.init(
            choosing: Selection(selection), order: TableOrder(sortOrder), columns: columns(),
            rows: ForEach(data) { TableRow($0) })
    }

    /// Creates a table of the given rows.
    public init(
        of valueType: Value.Type = Value.self, @TableColumnBuilder<Value> columns: () -> _Columns,
        @ViewBuilder rows: () -> Content
    ) {
        self.init(choosing: nil, order: nil, columns: columns(), rows: rows())
    }

    /// Creates a sortable table of the given rows.
    public init<Sort: SortComparator>(
        of valueType: Value.Type = Value.self, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value> columns: () -> _Columns, @ViewBuilder rows: () -> Content
    ) where Sort.Compared == Value {
        self.init(choosing: nil, order: TableOrder(sortOrder), columns: columns(), rows: rows())
    }

    /// Creates a table of the given rows. One row can be chosen.
    public init(
        of valueType: Value.Type = Value.self, selection: Binding<Value.ID?>,
        @TableColumnBuilder<Value> columns: () -> _Columns, @ViewBuilder rows: () -> Content
    ) {
        self.init(choosing: Selection(selection), order: nil, columns: columns(), rows: rows())
    }

    /// Creates a sortable table of the given rows. One row can be chosen.
    public init<Sort: SortComparator>(
        of valueType: Value.Type = Value.self, selection: Binding<Value.ID?>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value> columns: () -> _Columns, @ViewBuilder rows: () -> Content
    ) where Sort.Compared == Value {
        self.init(choosing: Selection(selection), order: TableOrder(sortOrder), columns: columns(), rows: rows())
    }

    /// Creates a table of the given rows. Several rows can be chosen.
    public init(
        of valueType: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
        @TableColumnBuilder<Value> columns: () -> _Columns, @ViewBuilder rows: () -> Content
    ) {
        self.init(choosing: Selection(selection), order: nil, columns: columns(), rows: rows())
    }

    /// Creates a sortable table of the given rows. Several rows can be chosen.
    public init<Sort: SortComparator>(
        of valueType: Value.Type = Value.self, selection: Binding<Set<Value.ID>>, sortOrder: Binding<[Sort]>,
        @TableColumnBuilder<Value> columns: () -> _Columns, @ViewBuilder rows: () -> Content
    ) where Sort.Compared == Value {
        self.init(choosing: Selection(selection), order: TableOrder(sortOrder), columns: columns(), rows: rows())
    }

}
