import SwiftData
import Testing

@Suite struct InheritanceTests {
    @Model class Trip {
        var name: String
        var planner: Planner?
        init(name: String) { self.name = name }
    }
    @Model class BusinessTrip: Trip {
        var note: Int
        var client: Client?
        init(name: String, note: Int, client: Client? = nil) {
            self.note = note
            self.client = client
            super.init(name: name)
        }
    }
    @Model final class Conference: BusinessTrip {
        var talks = 0
        init() { super.init(name: "conference", note: 2) }
    }
    @Model final class Holiday: Trip {
        var note = "sun"
        init() { super.init(name: "holiday") }
    }
    @Model final class Planner {
        @Relationship(deleteRule: .cascade) var trips: [Trip] = []
        init() {}
    }
    @Model final class Client {
        var visits: [BusinessTrip] = []
        init() {}
    }

    let context: ModelContext

    init() throws {
        let writer = try memoryContext(Conference.self, Holiday.self)
        let planner = Planner()
        planner.trips = [
            Holiday(), Trip(name: "plain"), BusinessTrip(name: "business", note: 1, client: Client()), Conference(),
        ]
        try writer.add(planner)
        context = writer.sibling
    }

    @Test func aParentsFetchAndRelationshipsHoldSubclasses() throws {
        #expect(
            try context.only(Planner.self).trips.map { "\(type(of: $0))" } == [
                "Holiday", "Trip", "BusinessTrip", "Conference",
            ])
        #expect(try context.all(BusinessTrip.self).map(\.note) == [1, 2])
        #expect(try context.only(Holiday.self).note == "sun" && context.only(Holiday.self).id.entityName == "Holiday")
        #expect(try context.only(Client.self).visits.map(\.name) == ["business"])
    }

    @Test func predicatesSelectByTypeAndReadInheritedProperties() throws {
        #expect(try context.fetchCount(FetchDescriptor<Trip>(predicate: #Predicate { $0 is BusinessTrip })) == 2)
        let descriptor = FetchDescriptor<BusinessTrip>(
            predicate: #Predicate { $0.name != "x" }, sortBy: [SortDescriptor(\.name, order: .reverse)])
        #expect(try context.fetch(descriptor).map(\.note) == [2, 1])
    }

    @Test func deletingMayLeaveSubclassesAndCascadesToThem() throws {
        try context.delete(model: BusinessTrip.self, includeSubclasses: false)
        #expect(try context.all(Trip.self).map(\.name) == ["holiday", "plain", "conference"])
        try context.delete(model: Planner.self)
        #expect(try context.all(Trip.self).isEmpty)
    }
}
