import Foundation

/// What a sync engine reports to. With no account, it has nothing to report.
public protocol CKSyncEngineDelegate: AnyObject, Sendable {
  func handleEvent(_ event: CKSyncEngine.Event, syncEngine: CKSyncEngine) async
  func nextRecordZoneChangeBatch(_ context: CKSyncEngine.SendChangesContext, syncEngine: CKSyncEngine) async
    -> CKSyncEngine.RecordZoneChangeBatch?
}

/// Keeps an app's records the same as iCloud's. It waits for an account, which never comes.
public final class CKSyncEngine: Sendable {
  /// What an engine starts from.
  public struct Configuration: Sendable {
    public var automaticallySync: Bool = true
    public var subscriptionID: CKSubscription.ID? = nil
    public var database: CKDatabase
    public var stateSerialization: State.Serialization?
    public var delegate: any CKSyncEngineDelegate

    public init(database: CKDatabase, stateSerialization: State.Serialization?, delegate: any CKSyncEngineDelegate) {
      self.database = database
      self.stateSerialization = stateSerialization
      self.delegate = delegate
    }
  }

  /// The changes that one round of sending is for.
  public struct SendChangesOptions: Sendable {
    /// All changes, or those to some zones or records.
    public enum Scope: Sendable {
      case all
      case zoneIDs([CKRecordZone.ID])
      case recordIDs([CKRecord.ID])

      public func contains(_ change: PendingRecordZoneChange) -> Bool {
        switch self {
        case .all: true
        case .zoneIDs(let ids): ids.contains(change.recordID.zoneID)
        case .recordIDs(let ids): ids.contains(change.recordID)
        }
      }
    }

    public var scope: Scope

    public init(scope: Scope = .all) {
      self.scope = scope
    }
  }

  /// One round of sending.
  public struct SendChangesContext: Sendable {
    public let options: SendChangesOptions
  }

  /// Records to send together.
  public struct RecordZoneChangeBatch: Sendable {
    public var recordsToSave: [CKRecord]
    public var recordIDsToDelete: [CKRecord.ID]
    public var atomicByZone: Bool

    public init(recordsToSave: [CKRecord] = [], recordIDsToDelete: [CKRecord.ID] = [], atomicByZone: Bool = false) {
      self.recordsToSave = recordsToSave
      self.recordIDsToDelete = recordIDsToDelete
      self.atomicByZone = atomicByZone
    }

    public init?(pendingChanges: [PendingRecordZoneChange], recordProvider: @Sendable (CKRecord.ID) async -> CKRecord?)
      async
    {
      self.init()
      for change in pendingChanges {
        switch change {
        case .saveRecord(let id): recordsToSave += await recordProvider(id).map { [$0] } ?? []
        case .deleteRecord(let id): recordIDsToDelete.append(id)
        }
      }
      if recordsToSave.isEmpty, recordIDsToDelete.isEmpty { return nil }
    }
  }

  public let database: CKDatabase
  public let state: State = State()

  public init(_ configuration: Configuration) { database = configuration.database }

  public func fetchChanges() async throws { throw CKError.noAccount }
  public func sendChanges(_ options: SendChangesOptions = SendChangesOptions()) async throws { throw CKError.noAccount }

  /// None is ever under way.
  public func cancelOperations() async {}
}
