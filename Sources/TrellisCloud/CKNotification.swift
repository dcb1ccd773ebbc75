import Foundation

/// Word from iCloud of a change. None arrives, so no dictionary makes one.
public class CKNotification: NSObject {
  /// What changed.
  public enum NotificationType: Int, Sendable {
    case query = 1
    case recordZone, readNotification, database
  }

  public let notificationType: NotificationType
  public let subscriptionID: CKSubscription.ID?

  public init?(fromRemoteNotificationDictionary notificationDictionary: [AnyHashable: Any]) { return nil }
}

/// Word of a change to a record that a query finds.
public final class CKQueryNotification: CKNotification {
  public var recordID: CKRecord.ID? { nil }
}

/// Word of a change in a zone.
public final class CKRecordZoneNotification: CKNotification {
  public var recordZoneID: CKRecordZone.ID? { nil }
}

/// Word of a change in a database.
public final class CKDatabaseNotification: CKNotification {}
