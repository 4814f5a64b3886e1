import RootstockUI
import Testing

@testable import RootstockHTML

extension EnvironmentValues {
    @Entry fileprivate var brand = Color.green
}

private struct Brand: ShapeStyle {
    func resolve(in environment: EnvironmentValues) -> some ShapeStyle { environment.brand }
}

private struct Ink: ShapeStyle {
    func resolve(in environment: EnvironmentValues) -> Color { environment.colorScheme == .dark ? .yellow : .blue }
}

private struct Faint: ShapeStyle {
    func resolve(in environment: EnvironmentValues) -> some ShapeStyle { Brand().opacity(0.5) }
}

@MainActor
struct StyleMarkupTests {
    @Test func anAppsOwnStyleReadsTheEnvironmentWhereItIsUsed() {
        expect(sample.foregroundStyle(Brand()), "color=var(--green)")
        expect(sample.foregroundStyle(Brand()).environment(\.brand, .red), "color=var(--red)")
        expect(sample.background(AnyShapeStyle(Brand())).environment(\.brand, .red), "background=var(--red)")
        expect(Circle().fill(Faint()).environment(\.brand, .red), "background=color-mix(*--red) 50.0%, transparent)")
        expect(Circle().fill(Color.Resolved(red: 1, green: 0, blue: 0)), "background=color(srgb 1.0 0.0 0.0)")
    }

    @Test func aStyleOnTextFollowsTheAppearance() {
        let text: Text = Text("Sample").foregroundStyle(Ink())
        expect(text, "color=*--blue*--yellow*")
    }

    @Test func aStyleFollowsAChangeAndItsViewKeepsItsState() throws {
        struct Counter: View {
            @State private var count = 0
            let onTap: () -> Void

            var body: some View {
                Button("\(count)") {
                    count += 1
                    onTap()
                }
            }
        }
        struct Glow: ShapeStyle {
            func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
                let brand = environment.brand
                return brand == .red ? AnyShapeStyle(brand.shadow(.drop(radius: 1))) : AnyShapeStyle(brand)
            }
        }
        struct Screen: View {
            @State private var brand = Color.blue

            var body: some View { Counter { brand = .red }.background(Glow()).environment(\.brand, brand) }
        }
        let rendering = Rendering(Screen())
        #expect(rendering.values(of: "background") == ["var(--blue)"])
        try rendering.send(.activate, to: "data-activate")
        #expect(rendering.values(of: "background") == ["var(--red)"])
        #expect(rendering.values(of: "filter").count == 1)
        #expect(rendering.texts == ["1"])
    }

    @Test func stylesHaveShadows() {
        let drop = ShadowStyle.drop(color: .red, radius: 2, x: 1, y: 3)
        expect(Circle().fill(.blue.shadow(drop)), "filter=drop-shadow(1.0px 3.0px 2.0px var(--red))")
        expect(
            Circle().fill(.blue.shadow(.inner(color: .red, radius: 2))), "box-shadow=inset * var(--red)", "!filter=*")
        expect(sample.foregroundStyle(.blue.shadow(drop)), "text-shadow=1.0px 3.0px 4.0px var(--red)")
        expect(sample.foregroundStyle(.shadow(drop)), "text-shadow=*", "!color=*")
    }

    @Test func aBlendedBackgroundLeavesItsContentAlone() {
        let rendering = Rendering(sample.background(.blue.blendMode(.colorBurn)))
        let blended = rendering.elements.filter { $0.styles["mix-blend-mode"] == "color-burn" }
        func hasText(_ markup: Markup) -> Bool { markup.text != nil || markup.children.contains(where: hasText) }
        #expect(blended.map(hasText) == [false])
        #expect(rendering.facts.contains(".blends"))
        expect(sample.foregroundStyle(.blendMode(.multiply)), "mix-blend-mode=multiply")
    }

    @Test func whatIsBothAViewAndAStyleBlendsAsEither() {
        let gradient = LinearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .bottom)
        expect(Color.red.blendMode(.screen), "mix-blend-mode=screen")
        expect(sample.overlay(Color.red.blendMode(.screen)), "mix-blend-mode=screen")
        expect(sample.background(gradient.opacity(0.5).blendMode(.screen)), "mix-blend-mode=screen")
        expect(sample.overlay(Color.red.blendMode(.screen).opacity(0.5)), "mix-blend-mode=screen", "background=*50.0%*")
        expect(Circle().fill(gradient.blendMode(.screen)), "mix-blend-mode=screen")
    }

    @Test func aRelativeShapeTakesItsContainersShape() {
        expect(ContainerRelativeShape(), "border-radius=12.0px *")
        expect(ContainerRelativeShape().containerShape(.circle), "border-radius=50%", ".square")
        expect(ContainerRelativeShape().inset(by: 4).containerShape(.rect(cornerRadius: 20)), "border-radius=16.0px *")
        expect(sample.clipShape(.containerRelative).containerShape(.capsule), "border-radius=9999px")
        expect(sample.background(.red, in: .containerRelative).containerShape(.capsule), "border-radius=9999px")
        expect(
            ContainerRelativeShape().containerShape(.containerRelative).containerShape(.capsule), "border-radius=9999px"
        )
    }

    @Test func aContainersBackgroundMayBeAView() {
        expect(sample.containerBackground(for: .navigation) { Color.red }, "background=var(--red)", ".bleeds")
    }
}
