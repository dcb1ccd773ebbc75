import Testing
import TrellisCloud

@MainActor @Suite struct CloudTests {
  private let database: CKDatabase = CKContainer(identifier: "iCloud.a").privateCloudDatabase

  @Test func aRecordHoldsItsValues() {
    let record: CKRecord = CKRecord(recordType: "Note", recordID: CKRecord.ID(recordName: "a"))
    let missing: String? = nil
    record["title"] = "Milk" as CKRecordValue
    record["count"] = 2
    record["tags"] = ["x"]
    record["none"] = missing
    let count: Int? = record["count"]
    #expect(count == 2)
    #expect(record["title"] as? String == "Milk")
    #expect(record.allKeys() == ["count", "tags", "title"])
    #expect(Set([record.recordID, CKRecord.ID(recordName: "a"), CKRecord.ID(recordName: "b")]).count == 2)
  }

  @Test func systemFieldsComeBackFromAnArchive() throws {
    let id: CKRecord.ID = CKRecord.ID(recordName: "a", zoneID: CKRecordZone(zoneName: "z").zoneID)
    let archiver: NSKeyedArchiver = NSKeyedArchiver(requiringSecureCoding: true)
    CKRecord(recordType: "Note", recordID: id).encodeSystemFields(with: archiver)
    #expect(try CKRecord(coder: NSKeyedUnarchiver(forReadingFrom: archiver.encodedData))?.recordID == id)
  }

  @Test func thereIsNoAccount() async throws {
    #expect(try await CKContainer.default().accountStatus() == .noAccount)
    do {
      try await database.save(CKRecord(recordType: "Note"))
      Issue.record("The record was saved.")
    } catch CKError.notAuthenticated {}
  }

  @Test func handlersAndOperationsFailToo() async {
    var codes: [CKError.Code?] = []
    let query: CKQuery = CKQuery(recordType: "Note", predicate: NSPredicate(value: true))
    database.perform(query, inZoneWith: nil) { codes.append(($1 as? CKError)?.code) }
    let operation: CKQueryOperation = CKQueryOperation(query: query)
    operation.queryResultBlock = { if case .failure(let error) = $0 { codes.append((error as? CKError)?.code) } }
    database.add(operation)
    await drainMainQueue()
    #expect(codes == [.notAuthenticated, .notAuthenticated])
  }

  @Test func aSyncEngineKeepsItsChangesAndSendsNone() async throws {
    final class Delegate: CKSyncEngineDelegate {
      func handleEvent(_ event: CKSyncEngine.Event, syncEngine: CKSyncEngine) async {
        Issue.record("There was an event.")
      }

      func nextRecordZoneChangeBatch(_ context: CKSyncEngine.SendChangesContext, syncEngine: CKSyncEngine) async
        -> CKSyncEngine.RecordZoneChangeBatch?
      { nil }
    }
    let engine: CKSyncEngine = CKSyncEngine(.init(database: database, stateSerialization: nil, delegate: Delegate()))
    let id: CKRecord.ID = CKRecord.ID()
    engine.state.add(pendingRecordZoneChanges: [.saveRecord(id), .saveRecord(id)])
    engine.state.add(pendingRecordZoneChanges: [.deleteRecord(id)])
    await #expect(throws: CKError.self) { try await engine.sendChanges() }
    #expect(engine.state.pendingRecordZoneChanges == [.deleteRecord(id)])
  }
}
