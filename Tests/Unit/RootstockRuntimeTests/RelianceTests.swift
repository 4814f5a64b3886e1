import CRootstockRuntime
import Foundation
import Observation
import RootstockRuntime
import Testing

struct RelianceTests {
    @Test(arguments: Reliance.allCases.map(\.rawValue)) func eachHolds(_ name: String) {
        #expect(Reliance(rawValue: name)?.holds == true)
    }

    @Test func oneThatFailsStopsTheProgramAndIsNamed() async {
        let result = await #expect(processExitsWith: .exitCode(1), observing: [\.standardErrorContent]) {
            Reliance.keyPathLayout.require(false)
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(
            message.hasSuffix(
                "Rootstock cannot run with this version of Swift, which has changed the layout of key paths. "
                    + "Build with Swift 6.3, or with a newer Rootstock.\n"))
    }

    @Test func aFunctionThatFoundationHasRenamedStopsTheProgram() async {
        let result = await #expect(processExitsWith: .exitCode(1), observing: [\.standardErrorContent]) {
            rootstock_require_foundation_symbol("CFLocaleCopyCurrent")
            rootstock_require_foundation_symbol("CFLocaleCopyFormer")
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("has changed Foundation's function CFLocaleCopyFormer."))
    }
}

struct KeyPathStepTests {
    struct Point {
        var x = 0.0
        var y = 0.0
        var length: Double { x + y }
        subscript(scale: Int) -> Point { self }
    }

    class Node {
        final var point = Point()
        var next: Node?
    }

    @Test func storedPropertiesGiveTheirOffsets() {
        #expect((\Point.y).steps == [.stored(offset: 8)])
        #expect((\Node.point.y).steps == [.stored(offset: 16), .stored(offset: 8)])
        #expect((\Point.self).steps == [])
    }

    @Test func aChainIsItsPartsWithOptionalSteps() throws {
        let next = try #require((\Node.next).steps)
        let point = try #require((\Node.point).steps)
        #expect((\Node.next?.point).steps == next + [.optional] + point + [.optional])
        #expect((\Node.next).appending(path: \.?.point).steps == (\Node.next?.point).steps)
    }

    @Test func argumentsAreSkipped() {
        #expect((\Point.[2].y).steps?.last == .stored(offset: 8))
        #expect((\Point.[2].length).steps?.last == (\Point.length).steps?.last)
    }

    @Test func aForcedUnwrapIsRefused() {
        // swift-format-ignore: NeverForceUnwrap
        let path = \Node.next!.point
        #expect(path.steps == nil)
    }
}

struct TrackingProbeTests {
    @Test func onlyATrackedReadTripsIt() {
        let probe = TrackingProbe()
        #expect(!probe.hasSeenTracking())
        let isSeen = withObservationTracking({ probe.hasSeenTracking() }, onChange: {})
        #expect(isSeen)
        #expect(probe.hasSeenTracking())
        #expect(!TrackingProbe().hasSeenTracking())
    }
}

struct ObjectAddressTests {
    final class Subject {
        let atEnd: (UnsafeMutableRawPointer) -> Void

        init(atEnd: @escaping (UnsafeMutableRawPointer) -> Void) { self.atEnd = atEnd }

        deinit { atEnd(Unmanaged.passUnretained(self).toOpaque()) }
    }

    @Test func anObjectIsRevivedUntilItsDeinitializerBegins() {
        var atEnd: [Bool] = []
        do {
            let subject = Subject { atEnd = [ObjectAddress.isDeallocating($0), ObjectAddress.revive($0) == nil] }
            let address = Unmanaged.passUnretained(subject).toOpaque()
            #expect(!ObjectAddress.isDeallocating(address))
            #expect(ObjectAddress.revive(address) === subject)
            withExtendedLifetime(subject) {}
        }
        #expect(atEnd == [true, true])
    }

    @Test func aSecondReferenceIsSeen() {
        let subject = retainedSubject()
        defer { subject.release() }
        #expect(ObjectAddress.hasOneReference(subject.toOpaque()))
        let second = ObjectAddress.revive(subject.toOpaque())
        #expect(!ObjectAddress.hasOneReference(subject.toOpaque()))
        withExtendedLifetime(second) {}
    }

    @inline(never) private func retainedSubject() -> Unmanaged<Subject> { .passRetained(Subject { _ in }) }
}

struct ReflectionTests {
    struct Pair {
        var flag: Bool
        var name: String?
    }

    enum Size: String, CustomStringConvertible {
        case small = "S"
        case large = "L"

        var description: String { "a size" }
    }

    enum Amount {
        case none
        case some(UInt8)
    }

    @Test func structuresAndTuplesHaveFields() {
        let fields = ReflectedField.all(in: Pair.self)
        #expect(fields.map(\.name) == ["flag", "name"])
        #expect(fields.map(\.offset) == [0, 8])
        #expect(fields.last?.type == String?.self)
        #expect(ReflectedField.all(in: (Int8, Int32).self).map(\.offset) == [0, 4])
    }

    @Test func otherTypesHaveNone() {
        for type in [Any.self, (any Error).self, NSObject.self, Size.self] as [Any.Type] {
            #expect(ReflectedField.all(in: type).isEmpty)
        }
    }

    @Test func onlyPlainEnumerationsListTheirCases() {
        #expect(ReflectedCases.all(of: Size.self) == [.small, .large])
        #expect(ReflectedCases.name(of: Size.large) == "large")
        #expect(ReflectedCases.all(of: Amount.self) == nil)
        #expect(ReflectedCases.all(of: UInt8.self) == nil)
    }
}

struct FoundationLayoutTests {
    @Test func aLocalizedComparatorHasItsOptions() {
        #expect(String.StandardComparator(localizedWith: .numeric) != String.StandardComparator(localizedWith: []))
        #expect(String.StandardComparator(localizedWith: []) != .lexical)
        #expect(String.StandardComparator(localizedWith: .numeric).order == .forward)
    }

    @Test func theNormalFormIsGivenOnlyIfItDiffers() {
        let forms = ["Cafe\u{301}", "\u{212B}", "Caf\u{E9} \u{3A9}"].map {
            $0.differingNormalForm.map { Array($0.utf8) }
        }
        #expect(forms == [Array("Caf\u{E9}".utf8), Array("\u{C5}".utf8), nil])
    }
}
