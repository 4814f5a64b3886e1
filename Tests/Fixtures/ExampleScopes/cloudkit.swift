import CloudKit

protocol ExampleScope: CKSyncEngineDelegate {
    var container: CKContainer { get }
    var list: CKRecord { get }
    var note: CKRecord { get }
    var zone: CKRecordZone { get }
    var url: URL { get }
    var stored: CKSyncEngine.State.Serialization? { get }
}
