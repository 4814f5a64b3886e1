import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct ValueControlTests {
    @Observable
    final class Values {
        var amount = 1.5
        var count: Int? = 3
        var date = Date(timeIntervalSince1970: 86_400 * 365 + 3_600 * 9 + 7)
    }

    let model = Model()
    let values = Values()

    @Test func aFormattedFieldKeepsWhatIsTypedUntilEditingEnds() throws {
        let window = TestWindow {
            TextField("Amount", value: Bindable(values).amount, format: .number.locale(Locale(identifier: "en_US")))
        }
        for (typed, amount) in [("1200.", 1200.0), ("x", 1200)] {
            try window.type(typed, into: "Amount")
            #expect(try window.value(of: "Amount") == typed && values.amount == amount)
        }
        try window.focus("Amount", false)
        #expect(try window.value(of: "Amount") == "1,200")
        try window.type("7.", into: "Amount")
        values.amount = 0
        #expect(try window.value(of: "Amount") == "0")
    }

    @Test func aFormatterReadsAndClearsAnOptional() throws {
        let window = TestWindow {
            LabeledContent("Count") { TextField("", value: Bindable(values).count, formatter: NumberFormatter()) }
        }
        #expect(try window.value(of: "Count") == "3")
        try window.type("12", into: "Count")
        #expect(values.count == 12)
        try window.type("", into: "Count")
        #expect(values.count == nil)
    }

    @Test func aDatePickerChangesOnlyItsPartsAndKeepsItsRange() throws {
        let start = values.date
        let window = TestWindow {
            DatePicker("Day", selection: Bindable(values).date, in: start..., displayedComponents: .date).environment(
                \.timeZone, .gmt)
        }
        #expect(try window.value(of: "Day") == "1971-01-01")
        try window.set("Day", to: start + 86_400 + 3_600)
        #expect(values.date == start + 86_400)
        for nonsense in ["", "1971-13-01", "99999999999-01-01"] { try window.type(nonsense, into: "Day") }
        #expect(values.date == start + 86_400)
        try window.type("1960-01-01", into: "Day")
        #expect(values.date == start)
    }

    @Test func aSliderAndAStepperKeepToTheirRange() throws {
        let window = TestWindow {
            Slider(value: Bindable(values).amount, in: 1...5, step: 0.5) { Text("Level") }
            Stepper("Number", value: Bindable(model).number, in: 0...Int.max, step: 2)
        }
        for (asked, got) in [(2.3, 2.5), (9, 5), (.nan, 5)] {
            try window.set("Level", to: asked)
            #expect(values.amount == got)
        }
        #expect(try !window.isEnabled("Decrement"))
        model.number = .max - 1
        try window.tap("Increment")
        #expect(model.number == .max)
    }

    @Test func stylesNestAndSeeTheEnvironment() throws {
        struct Framed: ButtonStyle {
            @Environment(\.isEnabled) private var isEnabled

            func makeBody(configuration: Configuration) -> some View {
                Text(isEnabled ? "[" : "(")
                configuration.label
            }
        }
        struct Twice: PrimitiveButtonStyle {
            func makeBody(configuration: Configuration) -> some View {
                Button {
                    for _ in 1...2 { configuration.trigger() }
                } label: {
                    configuration.label
                }
            }
        }
        struct Ticked: ToggleStyle {
            func makeBody(configuration: Configuration) -> some View {
                Button(configuration.isOn ? "on" : "off") { configuration.isOn.toggle() }
            }
        }
        let window = TestWindow {
            Group {
                Counter().buttonStyle(Twice())
                Toggle("Flag", isOn: Bindable(model).flag).toggleStyle(Ticked())
                Button("No") {}.disabled(true)
            }
            .buttonStyle(Framed())
        }
        try window.tap("count 0")
        try window.tap("off")
        #expect(window.texts == ["[", "count 2", "[", "on", "(", "No"])
    }

    @Test func aPickerInTheStyleOfALinkClosesOnAChoice() throws {
        let window = TestWindow {
            NavigationStack {
                Picker("Number", selection: Bindable(model).number) { ForEach(0..<3) { Text("n\($0)") } }.pickerStyle(
                    .navigationLink)
            }
        }
        try window.tap("n0")
        try window.choose("n2", in: "Number")
        #expect(window.texts == ["Number", "n2"])
    }
}
