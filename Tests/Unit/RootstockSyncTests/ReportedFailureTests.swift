import RootstockServer
import SwiftData
import Testing

/// The ways in which other sync libraries, and Apple's samples, have been reported to lose data or get stuck.
struct ReportedFailureTests {
    let cloud: TestCloud
    let phone: Device
    let laptop: Device

    init() async throws {
        cloud = try TestCloud()
        phone = Device(cloud, batchSize: 1)
        laptop = Device(cloud, batchSize: 1)
        try phone.edit { $0.insert(Author("ann", label: "Ann")) }
        try await syncAll(phone, laptop)
    }

    private func setNote(_ note: String, on device: Device) throws {
        try device.edit { try $0.one(Author.self, "Ann").note = note }
    }

    private func note(on device: Device) throws -> String? { try device.context.one(Author.self, "Ann").note }

    /// Lets some requests through, and loses the rest.
    private func cut(_ device: Device, after count: Int, where counts: @escaping (Request) -> Bool) {
        var passed = 0
        device.intercept = { [cloud] request in
            if counts(request) { passed += 1 }
            guard passed <= count else { throw Lost() }
            return cloud.answer(request)
        }
    }

    @Test func aKeyThatIsDeletedAndInsertedAgainReachesEveryDevice() async throws {
        try phone.edit { $0.delete(try $0.one(Author.self, "Ann")) }
        try phone.edit { $0.insert(Author("ann", label: "New")) }
        // The other device fetches between the insertion and the deletion.
        cut(phone, after: 1, where: \.isModify)
        #expect(try await phone.failedSync() == .offline)
        try await laptop.sync()
        phone.intercept = nil
        try await syncAll(phone, laptop)
        #expect(try laptop.context.all(Author.self).map(\.label) == ["New"])
        #expect(try phone.contents == laptop.contents)
        #expect(try laptop.conflicts.isEmpty)
    }

    @Test func aNewChildSentWithAConflictingParentArrives() async throws {
        let tablet = Device(cloud)
        try await tablet.sync()
        try tablet.edit { context in
            try context.one(Author.self, "Ann").books.append(Book("Child"))
            try context.one(Author.self, "Ann").handle = "anne"
        }
        try setNote("first", on: laptop)
        tablet.intercept = { [cloud, laptop] request in
            if request.isModify { try await laptop.sync() }
            return cloud.answer(request)
        }
        try await syncAll(tablet, phone)
        #expect(try phone.contents.first == #"Author Ann first anne ["Child"] - []"#)
    }

    @Test func offlineEditsOnThreeDevicesConverge() async throws {
        let tablet = Device(cloud)
        try await tablet.sync()
        for (device, note) in [(phone, "one"), (laptop, "two"), (tablet, "three")] {
            try setNote(note, on: device)
            usleep(2_000)
        }
        try await syncAll(laptop, tablet, phone)
        for device in [phone, laptop, tablet] {
            #expect(try note(on: device) == "three")
            #expect(try device.conflicts.map { $0.lostValue as? String } == ["one", "two"])
        }
    }

    @Test func aChildThatArrivesBeforeItsParentIsLinkedLater() async throws {
        try await cloud.write("chapter", "CD_Chapter", ["CD_label": .string("One"), "CD_book": .string("book")])
        try await cloud.write("book", "CD_Book", ["CD_label": .string("Odes"), "CD_author": .string("author")])
        cut(phone, after: 1, where: \.isFetch)
        #expect(try await phone.failedSync() == .offline)
        phone.intercept = nil
        try await phone.sync()
        #expect(try phone.context.one(Chapter.self, "One").book.label == "Odes")
        try await cloud.write("author", "CD_Author", ["CD_label": .string("Bob"), "CD_handle": .string("bob")])
        try await phone.sync()
        #expect(try phone.context.one(Book.self, "Odes").author?.label == "Bob")
    }

    @Test func aParentOverQuotaStaysWithItsChildAndUploadsLater() async throws {
        try cloud.cloud.setQuota(bytes: 20_000)
        try phone.edit { $0.insert(Chapter("One", in: Book("Odes", note: String(repeating: "x", count: 50_000)))) }
        let saved = try phone.contents
        #expect(try await phone.failedSync() == .quotaExceeded)
        try await laptop.sync()
        #expect(try await phone.failedSync() == .quotaExceeded)
        #expect(try phone.contents == saved)
        #expect(try phone.status.pendingCount == 1)
        try cloud.cloud.setQuota(bytes: nil)
        try await syncAll(phone, laptop)
        #expect(try laptop.contents == saved)
    }

    @Test(arguments: [Failure.Code.throttled, .tryAgainLater, .internalError])
    func recordsStayPendingThroughThrottlingAndOutages(code: Failure.Code) async throws {
        try setNote("kept", on: phone)
        phone.intercept = { [cloud] in try $0.isModify ? TestCloud.refusal(code) : cloud.answer($0) }
        #expect(try await phone.failedSync() == (code == .internalError ? .failed : .offline))
        #expect(try phone.status.pendingCount == 1)
        phone.intercept = nil
        try await syncAll(phone, laptop)
        #expect(try note(on: laptop) == "kept")
    }

    @Test func aLocalReadErrorKeepsTheChangeAndIsReported() async throws {
        try phone.edit { context in
            let book = Book("Odes")
            book.cover = .picture("cover")
            context.insert(book)
        }
        let (files, elsewhere) = (URL(filePath: phone.url.path + "-external"), cloud.newFile())
        try FileManager.default.moveItem(at: files, to: elsewhere)
        #expect(try await phone.failedSync() == .failed)
        #expect(try phone.status.lastError?.description.contains("Book.cover cannot be read") == true)
        #expect(try phone.status.pendingCount == 1)
        try FileManager.default.moveItem(at: elsewhere, to: files)
        try await syncAll(phone, laptop)
        #expect(try laptop.context.one(Book.self, "Odes").cover == .picture("cover"))
    }

    @Test func aPurgedZoneWaitsForTheAppsDecision() async throws {
        let _: Zones<Zone> = try await cloud.call("zones/modify", ModifyZones([.init(.delete, TestCloud.zone)]))
        try setNote("later", on: phone)
        for device in [phone, phone, laptop] { #expect(try await device.failedSync() == .zoneDeleted) }
        #expect(try laptop.contents.count == 1)
        await #expect(throws: (any Error).self) { try await cloud.records() }
        try await phone.container.uploadToCurrentAccount()
        #expect(try await laptop.failedSync() == .zoneDeleted)
        try await laptop.container.uploadToCurrentAccount()
        #expect(try note(on: laptop) == "later")
    }

    @Test func aSaveIsInTheOutboxEvenIfItsProcessNeverSyncs() async throws {
        phone.quit()
        let context = ModelContext(try phone.openWithoutSync())
        try context.one(Author.self, "Ann").note = "saved"
        try context.save()
        #expect(try phone.status.pendingCount == 1)
        try await syncAll(phone, laptop)
        #expect(try note(on: laptop) == "saved")
    }

    @Test func aCrashWhileAPageIsAppliedSkipsNoRecord() async throws {
        try setNote("new", on: phone)
        try await phone.sync()
        var hasFetched = false
        laptop.intercept = { [cloud] request in
            hasFetched = request.isFetch
            return cloud.answer(request)
        }
        laptop.crashes = { hasFetched }
        #expect(try await laptop.failedSync() != nil)
        laptop.quit()
        laptop.crashes = { false }
        #expect(try note(on: laptop) == nil)
        try await laptop.sync()
        #expect(try note(on: laptop) == "new")
    }

    @Test func anEditDuringAnUploadIsNotForgotten() async throws {
        try setNote("first", on: phone)
        phone.intercept = { [cloud] request in
            if request.isModify { try setNote("second", on: phone) }
            return cloud.answer(request)
        }
        try await phone.sync()
        #expect(try phone.status.pendingCount == 1)
        phone.intercept = nil
        try await syncAll(phone, laptop)
        #expect(try note(on: laptop) == "second")
        #expect(try laptop.conflicts.isEmpty)
    }

    @Test func anExpiredTokenRefetchesReconcilesDeletionsAndKeepsEdits() async throws {
        try phone.edit { $0.insert(Book("Doomed")) }
        try await syncAll(phone, laptop)
        try phone.edit { $0.delete(try $0.one(Book.self, "Doomed")) }
        try await phone.sync()
        try cloud.restore(cloud.backUp())
        try setNote("mine", on: laptop)
        var states: Set<SyncStatus.State> = []
        laptop.intercept = { [cloud, laptop] request in
            states.insert(try laptop.status.state)
            return cloud.answer(request)
        }
        try await syncAll(laptop, phone)
        #expect(states.contains(.reconciling))
        #expect(try laptop.status.lastReconciliation != nil)
        for device in [phone, laptop] { #expect(try device.contents == ["Author Ann mine ann [] - []"]) }
    }

    @Test func editingAModelThatWasDeletedElsewhereEndsAndCanBeRestored() async throws {
        try phone.edit { $0.delete(try $0.one(Author.self, "Ann")) }
        try setNote("late", on: laptop)
        try await syncAll(phone, laptop)
        for device in [phone, laptop] {
            #expect(try device.contents.isEmpty)
            #expect(try device.status.state == .idle)
        }
        let conflict = try #require(try phone.conflicts.first)
        #expect(conflict.propertyName == nil && conflict.lostValues["note"] as? String == "late")
        try phone.container.restoreConflict(conflict)
        try await syncAll(phone, laptop)
        #expect(try note(on: laptop) == "late")
        #expect(try laptop.conflicts.isEmpty)
    }

    @Test func aRecordWhoseTagIsLostIsFetchedMergedAndSaved() async throws {
        try await phone.sync()
        try phone.context.execute("UPDATE _rootstock_sync_record SET tag = NULL")
        try setNote("new", on: phone)
        try await syncAll(phone, laptop)
        #expect(try note(on: laptop) == "new")
        #expect(try await cloud.records().count == 1)
    }
}
