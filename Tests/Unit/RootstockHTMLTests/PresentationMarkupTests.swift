import RootstockUI
import Testing

@testable import RootstockHTML

@MainActor
struct PresentationMarkupTests {
    private func sheet(_ view: some View) -> some View { sample.sheet(isPresented: .constant(true)) { view } }

    @Test func sheets() {
        expect(sheet(sample.presentationDetents([.fraction(0.25)])), "--share=0.25", "!.handle")
        expect(
            sheet(sample.presentationDetents([.height(120), .large])), "--height=120.0px", "aria-label=Resize sheet")
        expect(sheet(sample.presentationDragIndicator(.visible)), ".handle")
        expect(sheet(sample.presentationCornerRadius(30)), "--corner=30.0px")
        expect(sheet(sample.presentationBackground(.red)), ".sheet-background", "background=var(--red)")
        expect(sheet(sample.presentationSizing(.page)), ".page")
        expect(sheet(sample.presentationSizing(.form)), "!.page")
        expect(sheet(sample.presentationCompactAdaptation(.fullScreenCover)), ".covers")
        expect(sheet(sample.interactiveDismissDisabled()), "data-locked=")
        expect(sample.fullScreenCover(isPresented: .constant(true)) { sample }, "<dialog>", ".cover")
    }

    @Test func popovers() {
        let popover = sample.popover(isPresented: .constant(true), arrowEdge: .bottom) {
            sample.presentationCompactAdaptation(.popover)
        }
        expect(popover, ".popover", ".anchored", "data-arrow=bottom")
    }

    @Test func theOlderAlertsHaveButtonsWithRoles() {
        let alert = Alert(title: Text("Sure?"), primaryButton: .destructive(Text("Erase")), secondaryButton: .cancel())
        expect(sample.alert(isPresented: .constant(true)) { alert }, ".alert", ".destructive", ".cancel", "text=Erase")
        let choices = ActionSheet(title: Text("Choose"), buttons: [.default(Text("Copy"))])
        #expect(
            Rendering(sample.actionSheet(isPresented: .constant(true)) { choices }).texts == [
                "Sample", "Choose", "Copy", "Cancel",
            ])
    }
}
