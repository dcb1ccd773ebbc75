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

  @Test func numbersAreReadAsAnyTypeThatTheyFit() {
    let record: CKRecord = CKRecord(recordType: "Note")
    record["n"] = 5
    record["half"] = 0.5
    record["flag"] = true
    record["list"] = [1, 2]
    record["text"] = "5"
    let typed: Double? = record["n"]
    #expect(typed == 5)
    #expect(record["n"] as? Int64 == 5)
    #expect(record["n"] as? Int == 5)
    #expect(record["half"] as? Int == nil)
    #expect(record["flag"] as? Bool == true)
    #expect(record["flag"] as? Int64 == 1)
    #expect(record["list"] as? [Int64] == [1, 2])
    #expect(record["text"] as? Int == nil)
  }

  @Test func theMainThreadCanWaitForAHandler() {
    let status: CKAccountStatus? = waitForAnswer { answer in
      CKContainer.default().accountStatus { status, _ in answer(status) }
    }
    let code: CKError.Code?? = waitForAnswer { answer in
      database.fetchAllRecordZones { answer(($1 as? CKError)?.code) }
    }
    #expect(status == .noAccount)
    #expect(code == .notAuthenticated)
  }

  @Test(arguments: [(false, CKError.Code.notAuthenticated), (true, .operationCancelled)])
  func anOperationFailsAfterThoseThatItDependsOn(isCancelled: Bool, expected: CKError.Code) {
    let (first, second): (CKFetchRecordsOperation, CKQueryOperation) = (CKFetchRecordsOperation(), CKQueryOperation())
    second.addDependency(first)
    let code: CKError.Code?? = waitForAnswer { answer in
      second.queryCompletionBlock = { @Sendable in
        answer(isCancelled || first.isFinished ? ($1 as? CKError)?.code : nil)
      }
      database.add(second)
      if isCancelled { second.cancel() } else { database.add(first) }
    }
    #expect(code == expected)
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
