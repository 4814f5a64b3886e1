import RootstockUI
import Testing

@testable import RootstockHTML

@MainActor
struct PaintMarkupTests {
    @Test func namedStylesHaveTheirColours() {
        let colours: [(Color, String)] = [
            (.red, "red"), (.orange, "orange"), (.yellow, "yellow"), (.green, "green"), (.mint, "mint"),
            (.teal, "teal"),
            (.cyan, "cyan"), (.blue, "blue"), (.indigo, "indigo"), (.purple, "purple"), (.pink, "pink"),
            (.brown, "brown"), (.gray, "gray"),
        ]
        for (colour, name) in colours { expect(colour, "background=var(--\(name))") }
        expect(Color.white, "background=color(srgb 1.0 1.0 1.0)")
        expect(Color.black, "background=color(srgb 0.0 0.0 0.0)")
        expect(Color.clear, "background=color-mix(* 0.0%, transparent)")
        expect(Color.red.opacity(0.5), "background=color-mix(in srgb, var(--red) 50.0%, transparent)")
    }

    @Test func semanticStyles() {
        expect(sample.foregroundStyle(.primary), "color=var(--primary)")
        expect(sample.foregroundStyle(.secondary), "color=var(--secondary)")
        expect(sample.foregroundStyle(.tertiary), "color=var(--tertiary)")
        expect(sample.foregroundStyle(.quaternary), "color=var(--separator)")
        expect(sample.foregroundStyle(.quinary), "color=var(--fill)")
        expect(sample.foregroundStyle(.tint), "color=var(--tint)")
        expect(sample.foregroundStyle(.separator), "color=var(--separator)")
        expect(sample.foregroundStyle(.placeholder), "color=var(--placeholder)")
        expect(sample.foregroundStyle(.link), "color=var(--tint)")
        expect(sample.background(.selection), "background=var(--tint)")
        expect(sample.background(.fill), "background=var(--fill)")
        expect(sample.background(.background), "background=var(--surface)")
        expect(sample.background(.windowBackground), "background=var(--surface)")
        expect(sample.background(.foreground), "background=*currentcolor 100.0%*")
        expect(sample.background(.tint.opacity(0.25)), "background=*var(--tint) 25.0%*")
        expect(sample.background(Color.red.secondary), "background=*var(--red) 60.0%*")
        expect(sample.tint(.pink), "--tint=var(--pink)")
        expect(sample.accentColor(.mint), "--tint=var(--mint)")
        expect(sample.colorScheme(.dark), "color-scheme=dark")
        expect(sample.preferredColorScheme(.dark), "data-scheme=dark")
    }

    @Test func materialsAndGlass() {
        let materials: [(Material, Int)] = [
            (.ultraThinMaterial, 45), (.thinMaterial, 60), (.regularMaterial, 75), (.thickMaterial, 87),
            (.ultraThickMaterial, 95), (.bar, 87),
        ]
        for (material, percent) in materials {
            expect(
                sample.background(material), "background=*var(--material) \(percent).0%*", "backdrop-filter=blur(20px)")
        }
        expect(sample.glassEffect(.clear.tint(.red)), "background=*var(--red) 25.0%*", "border-radius=9999px")
        expect(sample.glassEffect(.identity), "!backdrop-filter=*")
    }

    @Test func gradients() {
        let colours: [Color] = [.red, .blue]
        let stops = [Gradient.Stop(color: .red, location: 0.25), Gradient.Stop(color: .blue, location: 1)]
        let shaded: AnyGradient = Color.red.gradient
        expect(
            sample.background(.linearGradient(stops: stops, startPoint: .topLeading, endPoint: .bottomTrailing)),
            "background=linear-gradient(to bottom right, var(--red) 25.0%, var(--blue) 100.0%)")
        expect(
            sample.background(.radialGradient(colors: colours, center: .top, startRadius: 5, endRadius: 20)),
            "background=radial-gradient(circle at 50.0% 0.0%, var(--red) 5.0px, var(--blue) 20.0px)")
        expect(
            EllipticalGradient(colors: colours),
            "background=radial-gradient(100% 100% at 50.0% 50.0%, var(--red) 0.0%, var(--blue) 50.0%)")
        expect(
            sample.background(
                .angularGradient(colors: colours, center: .center, startAngle: .zero, endAngle: .radians(.pi))),
            "background=conic-gradient(from 90.0deg at 50.0% 50.0%, var(--red) 0.0deg, var(--blue) 180.0deg)")
        expect(
            sample.background(.conicGradient(colors: colours, center: .center)),
            "background=conic-*var(--blue) 360.0deg)")
        expect(sample.foregroundStyle(shaded), ".painted", "--paint=linear-gradient(*var(--red) 78.0%*")
    }

    @Test func transforms() {
        let turn = Angle.degrees(90)
        expect(sample.offset(x: 1, y: 2), "transform=translate(1.0px, 2.0px)")
        expect(sample.scaleEffect(2, anchor: .top), "transform=scale(2.0, 2.0)", "transform-origin=50.0% 0.0%")
        expect(sample.rotationEffect(turn), "transform=rotate(90.0deg)")
        expect(
            sample.rotation3DEffect(turn, axis: (0, 1, 0), anchorZ: 5, perspective: 0.5),
            "transform=perspective(1600.0px) rotate3d(0.0, 1.0, 0.0, 90.0deg)", "transform-origin=50.0% 50.0% 5.0px")
        expect(sample.rotation3DEffect(turn, axis: (1, 0, 0), perspective: 0), "transform=perspective(none) *")
        expect(
            sample.transformEffect(CGAffineTransform(translationX: 3, y: 4)),
            "transform=matrix(1.0, 0.0, 0.0, 1.0, 3.0, 4.0)")
    }

    @Test func filters() {
        expect(sample.opacity(0), "opacity=0.0", "pointer-events=none")
        expect(sample.shadow(color: .red, radius: 3, x: 1, y: 2), "filter=drop-shadow(1.0px 2.0px 3.0px var(--red))")
        expect(sample.blur(radius: 8), "filter=blur(4.0px)")
        expect(sample.brightness(0.5), "filter=brightness(1.5)")
        expect(sample.contrast(2), "filter=contrast(2.0)")
        expect(sample.saturation(3), "filter=saturate(3.0)")
        expect(sample.grayscale(0.75), "filter=saturate(0.25)")
        expect(sample.hueRotation(.degrees(90)), "filter=hue-rotate(90.0deg)")
        expect(sample.colorInvert(), "filter=invert()")
        expect(sample.blendMode(.colorDodge), "mix-blend-mode=color-dodge")
        expect(sample.zIndex(2), "z-index=calc(200.0)")
        expect(sample.hidden(), "visibility=hidden")
        expect(sample.compositingGroup(), "isolation=isolate")
        expect(sample.drawingGroup(), "isolation=isolate")
    }

    @Test func visualEffectsKnowTheirViewsSize() {
        expect(sample.visualEffect { $0.offset(x: $1.size.height) }, "transform=translate(50.0px, 0.0px)")
        expect(
            sample.visualEffect { view, _ in view.opacity(0.5).scaleEffect(2) }, "opacity=0.5",
            "transform=scale(2.0, 2.0)")
        expect(sample.visualEffect { view, _ in view.rotationEffect(.degrees(90)) }, "transform=rotate(90.0deg)")
        expect(
            sample.visualEffect { view, _ in view.rotation3DEffect(.zero, axis: (1, 0, 0)) },
            "transform=*rotate3d(1.0, 0.0, 0.0, 0.0deg)")
        expect(
            sample.visualEffect { view, _ in view.blur(radius: 2).brightness(1) }, "filter=blur(1.0px)",
            "filter=brightness(2.0)")
        expect(
            sample.visualEffect { view, _ in view.saturation(0).hueRotation(.degrees(90)) }, "filter=saturate(0.0)",
            "filter=hue-rotate(90.0deg)")
    }

    @Test func redaction() {
        expect(sample.redacted(reason: .placeholder), ".redacted")
        expect(sample.redacted(reason: .privacy), "!.redacted")
        expect(sample.privacySensitive(), "!.redacted")
        expect(sample.privacySensitive().environment(\.redactionReasons, .privacy), ".redacted")
    }
}
