import Foundation

extension CKSyncEngine {
  /// Something that happened while syncing. Nothing does, so no app ever holds one.
  public enum Event: Sendable {
    /// The state to save.
    public struct StateUpdate: Sendable {
      public let stateSerialization: State.Serialization
    }

    /// The user signed in or out.
    public struct AccountChange: Sendable {
      /// Who came or went.
      public enum ChangeType: Sendable {
        case signIn(currentUser: CKRecord.ID)
        case signOut(previousUser: CKRecord.ID)
        case switchAccounts(previousUser: CKRecord.ID, currentUser: CKRecord.ID)
      }

      public let changeType: ChangeType
    }

    /// The zones that changed on the server.
    public struct FetchedDatabaseChanges: Sendable {
      public let modifications: [CKDatabase.DatabaseChange.Modification]
      public let deletions: [CKDatabase.DatabaseChange.Deletion]
    }

    /// The records that changed on the server.
    public struct FetchedRecordZoneChanges: Sendable {
      public let modifications: [CKDatabase.RecordZoneChange.Modification]
      public let deletions: [CKDatabase.RecordZoneChange.Deletion]
    }

    /// What became of the zones that were sent.
    public struct SentDatabaseChanges: Sendable {
      /// A zone that was refused.
      public struct FailedZoneSave: Sendable {
        public let zone: CKRecordZone
        public let error: CKError
      }

      public let savedZones: [CKRecordZone]
      public let failedZoneSaves: [FailedZoneSave]
      public let deletedZoneIDs: [CKRecordZone.ID]
      public let failedZoneDeletes: [CKRecordZone.ID: CKError]
    }

    /// What became of the records that were sent.
    public struct SentRecordZoneChanges: Sendable {
      /// A record that was refused.
      public struct FailedRecordSave: Sendable {
        public let record: CKRecord
        public let error: CKError
      }

      public let savedRecords: [CKRecord]
      public let failedRecordSaves: [FailedRecordSave]
      public let deletedRecordIDs: [CKRecord.ID]
      public let failedRecordDeletes: [CKRecord.ID: CKError]
    }

    /// The start or the end of fetching one zone.
    public struct ZoneStep: Sendable {
      public let zoneID: CKRecordZone.ID
      public let error: CKError?
    }

    /// The start or the end of a round.
    public struct Step: Sendable {}

    case stateUpdate(StateUpdate)
    case accountChange(AccountChange)
    case fetchedDatabaseChanges(FetchedDatabaseChanges)
    case fetchedRecordZoneChanges(FetchedRecordZoneChanges)
    case sentDatabaseChanges(SentDatabaseChanges)
    case sentRecordZoneChanges(SentRecordZoneChanges)
    case willFetchChanges(Step)
    case didFetchChanges(Step)
    case willFetchRecordZoneChanges(ZoneStep)
    case didFetchRecordZoneChanges(ZoneStep)
    case willSendChanges(Step)
    case didSendChanges(Step)
  }
}

extension CKDatabase {
  /// A change to a zone on the server.
  public enum DatabaseChange {
    /// A zone that was saved.
    public struct Modification: Sendable {
      public let zoneID: CKRecordZone.ID
    }

    /// A zone that was deleted.
    public struct Deletion: Sendable {
      /// Why it was deleted.
      public enum Reason: Sendable {
        case deleted, purged, encryptedDataReset
      }

      public let zoneID: CKRecordZone.ID
      public let reason: Reason
    }
  }

  /// A change to a record on the server.
  public enum RecordZoneChange {
    /// A record that was saved.
    public struct Modification: Sendable {
      public let record: CKRecord
    }

    /// A record that was deleted.
    public struct Deletion: Sendable {
      public let recordID: CKRecord.ID
      public let recordType: CKRecord.RecordType
    }
  }
}
