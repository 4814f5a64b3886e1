import SwiftUI

struct DogRow: View {
    let dog: Dog

    var body: some View {
        HStack(spacing: 12) {
            Portrait(image: dog.image, size: 44)
            VStack(alignment: .leading) {
                Text(dog.name)
                    .font(.headline)
                if !details.isEmpty {
                    Text(details)
                        .font(.subheadline)
                        .foregroundStyle(.secondary)
                }
            }
        }
    }

    private var details: String {
        [dog.breed?.name, dog.age.map { "age \($0)" }].compactMap { $0 }.joined(separator: ", ")
    }
}

struct Portrait: View {
    let image: Data?
    let size: CGFloat

    var body: some View {
        Group {
            if let picture = image.flatMap(UIImage.init(data:)) {
                Image(uiImage: picture)
                    .resizable()
                    .scaledToFill()
            } else {
                Image(systemName: "pawprint.fill")
                    .font(.system(size: size * 0.45))
                    .foregroundStyle(.brown)
            }
        }
        .frame(width: size, height: size)
        .background(.brown.opacity(0.18))
        .clipShape(.circle)
    }
}
