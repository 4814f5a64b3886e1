import PhotosUI
import SwiftUI

struct FruitList: View {
    @StateObject private var store = FruitStore()
    @State private var name = ""
    @State private var photo: PhotosPickerItem?
    @State private var renamed: Fruit?
    @State private var newName = ""

    var body: some View {
        NavigationView {
            List {
                Section {
                    TextField("New fruit", text: $name).onSubmit(add)
                    PhotosPicker(
                        photo == nil ? "Choose a picture" : "Choose another picture", selection: $photo,
                        matching: .images)
                    Button("Add", action: add).disabled(name.isEmpty)
                } footer: {
                    if let problem = store.problem { Text(problem).foregroundStyle(.red) }
                }
                Section {
                    ForEach(store.fruits, content: row).onDelete(perform: store.delete)
                    if store.isLoaded, store.fruits.isEmpty { Text("No fruits").foregroundStyle(.secondary) }
                    if store.cursor != nil { Button("Show More", action: store.fetchMore) }
                }
            }
            .navigationTitle("Fruits")
            .searchable(text: $store.wantedName, prompt: "Exact name")
            .onChange(of: store.wantedName) { store.fetch() }
            .toolbar {
                Button("Refresh", systemImage: "arrow.clockwise", action: store.fetch)
                Menu("Sort", systemImage: "arrow.up.arrow.down") {
                    Picker("Sort", selection: $store.order) {
                        Text("By name").tag(FruitStore.Order.name)
                        Text("Oldest first").tag(FruitStore.Order.creationDate)
                    }
                }
            }
        }
        .onAppear(perform: store.start)
        .alert(
            "Rename", isPresented: Binding(get: { renamed != nil }, set: { if !$0 { renamed = nil } }),
            presenting: renamed
        ) { fruit in
            TextField("Name", text: $newName)
            Button("Cancel", role: .cancel) {}
            Button("Save") { store.rename(fruit, to: newName) }
        }
    }

    private func row(for fruit: Fruit) -> some View {
        Button {
            renamed = fruit
            newName = fruit.name
        } label: {
            HStack {
                if let picture = fruit.picture {
                    Image(uiImage: picture).resizable().scaledToFill().frame(width: 36, height: 36).clipShape(.circle)
                }
                Text(fruit.name).foregroundStyle(.primary)
            }
        }
    }

    private func add() {
        guard !name.isEmpty else { return }
        let name = name
        let photo = photo
        self.name = ""
        self.photo = nil
        Task { store.add(name: name, picture: try? await photo?.loadTransferable(type: Data.self)) }
    }
}

#Preview {
    FruitList()
}
