import Foundation

/// A store of records. Every call fails with `notAuthenticated`.
public final class CKDatabase: NSObject, Sendable {
  /// Whose records a database has.
  public enum Scope: Int, Sendable {
    case `public` = 1
    case `private`, shared
  }

  public typealias Results<Key: Hashable, Value> = [Key: Result<Value, any Error>]
  public typealias Matches = (
    matchResults: [(CKRecord.ID, Result<CKRecord, any Error>)], queryCursor: CKQueryOperation.Cursor?
  )
  public typealias Changes<Key: Hashable, Value> = (saveResults: Results<Key, Value>, deleteResults: Results<Key, Void>)

  private static let operations: OperationQueue = OperationQueue()

  public let databaseScope: Scope

  init(scope: Scope) { databaseScope = scope }

  public func add(_ operation: CKDatabaseOperation) {
    operation.database = self
    Self.operations.addOperation(operation)
  }

  public func record(for recordID: CKRecord.ID) async throws -> CKRecord { throw CKError.noAccount }
  @discardableResult public func save(_ record: CKRecord) async throws -> CKRecord { throw CKError.noAccount }
  @discardableResult public func deleteRecord(withID recordID: CKRecord.ID) async throws -> CKRecord.ID {
    throw CKError.noAccount
  }

  public func records(for ids: [CKRecord.ID], desiredKeys: [CKRecord.FieldKey]? = nil) async throws -> Results<
    CKRecord.ID, CKRecord
  > { throw CKError.noAccount }

  public func records(
    matching query: CKQuery, inZoneWith zoneID: CKRecordZone.ID? = nil, desiredKeys: [CKRecord.FieldKey]? = nil,
    resultsLimit: Int = CKQueryOperation.maximumResults
  ) async throws -> Matches { throw CKError.noAccount }

  public func records(
    continuingMatchFrom queryCursor: CKQueryOperation.Cursor, desiredKeys: [CKRecord.FieldKey]? = nil,
    resultsLimit: Int = CKQueryOperation.maximumResults
  ) async throws -> Matches { throw CKError.noAccount }

  public func perform(_ query: CKQuery, inZoneWith zoneID: CKRecordZone.ID?) async throws -> [CKRecord] {
    throw CKError.noAccount
  }

  public func modifyRecords(
    saving recordsToSave: [CKRecord], deleting recordIDsToDelete: [CKRecord.ID],
    savePolicy: CKModifyRecordsOperation.RecordSavePolicy = .ifServerRecordUnchanged, atomically: Bool = true
  ) async throws -> Changes<CKRecord.ID, CKRecord> { throw CKError.noAccount }

  public func allRecordZones() async throws -> [CKRecordZone] { throw CKError.noAccount }
  public func recordZone(for zoneID: CKRecordZone.ID) async throws -> CKRecordZone { throw CKError.noAccount }
  @discardableResult public func save(_ zone: CKRecordZone) async throws -> CKRecordZone { throw CKError.noAccount }

  @discardableResult
  public func deleteRecordZone(withID zoneID: CKRecordZone.ID) async throws -> CKRecordZone.ID {
    throw CKError.noAccount
  }

  public func modifyRecordZones(
    saving recordZonesToSave: [CKRecordZone], deleting recordZoneIDsToDelete: [CKRecordZone.ID]
  ) async throws -> Changes<CKRecordZone.ID, CKRecordZone> { throw CKError.noAccount }

  public func allSubscriptions() async throws -> [CKSubscription] { throw CKError.noAccount }
  public func subscription(for subscriptionID: CKSubscription.ID) async throws -> CKSubscription {
    throw CKError.noAccount
  }

  @discardableResult
  public func save(_ subscription: CKSubscription) async throws -> CKSubscription { throw CKError.noAccount }

  @discardableResult
  public func deleteSubscription(withID subscriptionID: CKSubscription.ID) async throws -> CKSubscription.ID {
    throw CKError.noAccount
  }

  public func modifySubscriptions(
    saving subscriptionsToSave: [CKSubscription], deleting subscriptionIDsToDelete: [CKSubscription.ID]
  ) async throws -> Changes<CKSubscription.ID, CKSubscription> { throw CKError.noAccount }
}
