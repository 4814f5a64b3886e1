import SwiftUI

struct ControlsScreen: View {
    enum Field { case user, password }

    @State private var isOn = false
    @State private var level = 0.25
    @State private var amount = 1.5
    @State private var number = 1
    @State private var color = Color.red
    @State private var date = Date(timeIntervalSince1970: 1_780_000_000)
    @State private var text = ""
    @FocusState private var focus: Field?

    var body: some View {
        Form {
            Section("Values") {
                Toggle("Wi-Fi", systemImage: "wifi", isOn: $isOn)
                Slider(value: $level, in: 0...1, step: 0.25) {
                    Text("Level")
                } minimumValueLabel: {
                    Text("0")
                } maximumValueLabel: {
                    Text("1")
                }
                Stepper("Number \(number)", value: $number, in: 1...3)
                LabeledContent("Amount") { TextField("Amount", value: $amount, format: .number) }
                ColorPicker("Colour", selection: $color)
                Text(verbatim: "\(isOn) \(level) \(amount) \(color.resolve(in: EnvironmentValues()).green)")
                    .accessibilityIdentifier("values")
            }
            Section("Focus") {
                TextField("User", text: $text).focused($focus, equals: .user).onSubmit { focus = .password }
                SecureField("Password", text: $text).focused($focus, equals: .password).onSubmit { focus = nil }
                LabeledContent("In", value: focus.map { "\($0) field" } ?? "no field")
            }
            Section("Choices") {
                picker.pickerStyle(.segmented)
                picker.pickerStyle(.inline)
                DatePicker("Day", selection: $date, displayedComponents: .date).datePickerStyle(.graphical)
            }
            Section("Meters") {
                ProgressView("Copying", value: level)
                HStack(spacing: 24) {
                    ProgressView()
                    Gauge(value: level) {
                        Text("Fuel")
                    } currentValueLabel: {
                        Text("¼")
                    }.gaugeStyle(.accessoryCircular)
                }
                DisclosureGroup("More") { Text("Hidden at first") }
            }
            Section("Buttons") {
                HStack {
                    Button("Bordered") {}.buttonStyle(.bordered)
                    Button("Prominent") {}.buttonStyle(.borderedProminent)
                    Button("Delete", role: .destructive) {}.buttonStyle(.bordered).controlSize(.small)
                }
                Menu("Menu") {
                    Toggle("Ticked", isOn: $isOn)
                    Section("Nested") { Menu("Submenu") { Button("Reset") { number = 1 } } }
                }
                if let url = URL(string: "https://example.com") { Link("Website", destination: url) }
            }
        }
        .navigationTitle("Controls")
    }

    private var picker: some View {
        Picker("Size", selection: $number) {
            ForEach(1..<4) { Text(["Small", "Medium", "Large"][$0 - 1]) }
        }
    }
}
