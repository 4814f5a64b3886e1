import RootstockUI
import Testing

@testable import RootstockHTML

@MainActor
struct InteractionMarkupTests {
    @Test func descriptionsForScreenReaders() {
        expect(sample.accessibilityLabel("Name"), "aria-label=Name")
        expect(sample.accessibilityLabel("Name", isEnabled: false), "!aria-label=*")
        expect(sample.accessibilityValue("Half").accessibilityHint("Drag"), "aria-description=Half. Drag")
        expect(sample.accessibilityCustomContent("Age", "7"), "aria-description=Age: 7")
        expect(sample.accessibilityHidden(true), "aria-hidden=true")
        expect(sample.accessibilityIdentifier("one"), "data-testid=one")
        expect(sample.accessibility(label: Text("Old")), "aria-label=Old")
    }

    @Test func rolesForScreenReaders() {
        expect(sample.accessibilityAddTraits([.isHeader, .isSelected]), "role=heading", "aria-current=true")
        expect(sample.accessibilityAddTraits(.isButton).accessibilityRemoveTraits(.isButton), "!role=button")
        expect(sample.accessibilityHeading(.h3), "role=heading", "aria-level=3")
        expect(VStack { sample }.accessibilityElement(children: .contain).accessibilityLabel("Card"), "role=group")
        expect(VStack { sample }.accessibilityElement(children: .ignore).accessibilityLabel("Card"), "role=img")
        expect(sample.accessibilityRepresentation { Text("Instead") }, "aria-hidden=true", ".assistive", "text=Instead")
        expect(sample.accessibilityActions { Button("Pin") {} }, ".assistive", "text=Pin", "!aria-hidden=true")
    }

    @Test func focus() {
        struct Announcing: View {
            @AccessibilityFocusState private var isFocused: Bool

            var body: some View { sample.accessibilityFocused($isFocused).onAppear { isFocused = true } }
        }
        expect(Announcing(), "tabindex=-1", "data-focused=")
        expect(sample.focusable(), "tabindex=0")
    }

    @Test func keyCommands() {
        expect(sample.onDeleteCommand {}, "aria-keyshortcuts=Backspace", "aria-keyshortcuts=Delete")
        expect(sample.onExitCommand {}, "aria-keyshortcuts=Escape")
        expect(sample.onExitCommand(perform: nil), "!aria-keyshortcuts=*")
    }

    @Test func hitTesting() {
        expect(sample.allowsHitTesting(false), ".untouchable")
        expect(sample.contentShape(.circle), ".shaped", ".hit-area", "clip-path=circle(closest-side)")
        expect(sample.contentShape(.rect), "!.shaped")
        expect(sample.contentShape(.dragPreview, .circle), "!.shaped")
    }

    @Test func gesturesTellThePageWhatToWatchFor() {
        func watched(_ view: some View) -> String { Rendering(view).values(of: "data-gestures").joined() }
        #expect(
            watched(sample.gesture(TapGesture(count: 2))).contains(
                #""amount":2,"index":0,"isFirst":false,"kind":"tap""#))
        #expect(watched(sample.highPriorityGesture(TapGesture())).contains(#""isFirst":true"#))
        #expect(watched(sample.simultaneousGesture(TapGesture())).contains(#""shares":true"#))
        #expect(watched(sample.gesture(TapGesture(), including: .subviews)) == "")
        #expect(watched(sample.gesture(SpatialTapGesture(coordinateSpace: .global))).contains(#""space":"""#))
        #expect(watched(sample.gesture(DragGesture(coordinateSpace: .named("board")))).contains(#""space":"board""#))
        #expect(!watched(sample.gesture(DragGesture())).contains("space"))
        #expect(watched(sample.gesture(LongPressGesture(maximumDistance: 40))).contains(#""tolerance":40"#))
        #expect(watched(sample.gesture(LongPressGesture(maximumDistance: .infinity))).contains(#""tolerance":1000000"#))
        #expect(watched(sample.gesture(MagnifyGesture(minimumScaleDelta: 0.5))).contains(#""tolerance":0.5"#))
    }
}
