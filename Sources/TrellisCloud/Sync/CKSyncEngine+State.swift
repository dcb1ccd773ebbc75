import Foundation
import Synchronization

extension CKSyncEngine {
  /// A change to a record that has not been sent.
  public enum PendingRecordZoneChange: Hashable, Sendable {
    case saveRecord(CKRecord.ID)
    case deleteRecord(CKRecord.ID)

    var recordID: CKRecord.ID {
      switch self {
      case .saveRecord(let id), .deleteRecord(let id): id
      }
    }
  }

  /// A change to a zone that has not been sent.
  public enum PendingDatabaseChange: Hashable, Sendable {
    case saveZone(CKRecordZone)
    case deleteZone(CKRecordZone.ID)

    var zoneID: CKRecordZone.ID {
      switch self {
      case .saveZone(let zone): zone.zoneID
      case .deleteZone(let id): id
      }
    }
  }

  /// The latest change to each record and zone, for as long as the app runs.
  public final class State: Sendable {
    /// The state as an app would save it. None is handed out.
    public struct Serialization: Codable, Sendable {}

    private let records: Mutex<[PendingRecordZoneChange]> = Mutex([])
    private let zones: Mutex<[PendingDatabaseChange]> = Mutex([])

    public var pendingRecordZoneChanges: [PendingRecordZoneChange] { records.withLock { $0 } }
    public var pendingDatabaseChanges: [PendingDatabaseChange] { zones.withLock { $0 } }

    public func add(pendingRecordZoneChanges changes: [PendingRecordZoneChange]) {
      records.withLock { $0 = Self.latest($0 + changes, by: \.recordID) }
    }

    public func add(pendingDatabaseChanges changes: [PendingDatabaseChange]) {
      zones.withLock { $0 = Self.latest($0 + changes, by: \.zoneID) }
    }

    public func remove(pendingRecordZoneChanges changes: [PendingRecordZoneChange]) {
      records.withLock { $0.removeAll(where: Set(changes).contains) }
    }

    public func remove(pendingDatabaseChanges changes: [PendingDatabaseChange]) {
      zones.withLock { $0.removeAll(where: Set(changes).contains) }
    }

    private static func latest<Change, ID: Hashable>(_ changes: [Change], by id: (Change) -> ID) -> [Change] {
      var seen: Set<ID> = []
      return changes.reversed().filter { seen.insert(id($0)).inserted }.reversed()
    }
  }
}
