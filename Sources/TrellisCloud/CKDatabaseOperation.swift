import Foundation

/// Work for a database. Each kind fails as a whole, so its blocks for single records are not called.
public class CKDatabaseOperation: Operation, @unchecked Sendable {
  public var database: CKDatabase? = nil

  /// A cancelled operation never reaches `main`, and its app still waits for a result.
  public override func start() {
    fail(with: isCancelled ? .cancelled : .noAccount)
    super.start()
  }

  /// Calls the blocks for the whole result.
  func fail(with error: CKError) {}
}

/// Runs a query.
public final class CKQueryOperation: CKDatabaseOperation, @unchecked Sendable {
  /// Where a query that has more results goes on.
  public final class Cursor: NSObject, Sendable {}

  public static let maximumResults: Int = 0

  public var query: CKQuery? = nil
  public var cursor: Cursor? = nil
  public var zoneID: CKRecordZone.ID? = nil
  public var resultsLimit: Int = CKQueryOperation.maximumResults
  public var desiredKeys: [CKRecord.FieldKey]? = nil
  public var recordMatchedBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)? = nil
  public var recordFetchedBlock: ((CKRecord) -> Void)? = nil
  public var queryResultBlock: ((Result<Cursor?, any Error>) -> Void)? = nil
  public var queryCompletionBlock: ((Cursor?, (any Error)?) -> Void)? = nil

  public convenience init(query: CKQuery) {
    self.init()
    self.query = query
  }

  public convenience init(cursor: Cursor) {
    self.init()
    self.cursor = cursor
  }

  override func fail(with error: CKError) {
    queryResultBlock?(.failure(error))
    queryCompletionBlock?(nil, error)
  }
}

/// Saves and deletes records.
public final class CKModifyRecordsOperation: CKDatabaseOperation, @unchecked Sendable {
  /// What to do if the server's record has changed.
  public enum RecordSavePolicy: Int, Sendable {
    case ifServerRecordUnchanged, changedKeys, allKeys
  }

  public var savePolicy: RecordSavePolicy = .ifServerRecordUnchanged
  public var isAtomic: Bool = true
  public var perRecordProgressBlock: ((CKRecord, Double) -> Void)? = nil
  public var perRecordSaveBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)? = nil
  public var perRecordDeleteBlock: ((CKRecord.ID, Result<Void, any Error>) -> Void)? = nil
  public var modifyRecordsResultBlock: ((Result<Void, any Error>) -> Void)? = nil
  public var modifyRecordsCompletionBlock: (([CKRecord]?, [CKRecord.ID]?, (any Error)?) -> Void)? = nil
  public var recordsToSave: [CKRecord]?
  public var recordIDsToDelete: [CKRecord.ID]?

  public init(recordsToSave: [CKRecord]? = nil, recordIDsToDelete: [CKRecord.ID]? = nil) {
    self.recordsToSave = recordsToSave
    self.recordIDsToDelete = recordIDsToDelete
  }

  override func fail(with error: CKError) {
    modifyRecordsResultBlock?(.failure(error))
    modifyRecordsCompletionBlock?(nil, nil, error)
  }
}

/// Fetches records by their ids.
public final class CKFetchRecordsOperation: CKDatabaseOperation, @unchecked Sendable {
  public var desiredKeys: [CKRecord.FieldKey]? = nil
  public var perRecordResultBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)? = nil
  public var fetchRecordsResultBlock: ((Result<Void, any Error>) -> Void)? = nil
  public var recordIDs: [CKRecord.ID]?

  public init(recordIDs: [CKRecord.ID]? = nil) {
    self.recordIDs = recordIDs
  }

  override func fail(with error: CKError) { fetchRecordsResultBlock?(.failure(error)) }
}

/// Saves and deletes zones.
public final class CKModifyRecordZonesOperation: CKDatabaseOperation, @unchecked Sendable {
  public var modifyRecordZonesResultBlock: ((Result<Void, any Error>) -> Void)? = nil
  public var recordZonesToSave: [CKRecordZone]?
  public var recordZoneIDsToDelete: [CKRecordZone.ID]?

  public init(recordZonesToSave: [CKRecordZone]? = nil, recordZoneIDsToDelete: [CKRecordZone.ID]? = nil) {
    self.recordZonesToSave = recordZonesToSave
    self.recordZoneIDsToDelete = recordZoneIDsToDelete
  }

  override func fail(with error: CKError) { modifyRecordZonesResultBlock?(.failure(error)) }
}
