import Foundation

/// A search for records of one type.
public final class CKQuery: NSObject, @unchecked Sendable {
  public var sortDescriptors: [NSSortDescriptor]? = nil
  public let recordType: CKRecord.RecordType
  public let predicate: NSPredicate

  public init(recordType: CKRecord.RecordType, predicate: NSPredicate) {
    self.recordType = recordType
    self.predicate = predicate
  }
}

/// A wish to hear of changes.
public class CKSubscription: NSObject, @unchecked Sendable {
  public typealias ID = String

  /// What the notification of a change has in it.
  public final class NotificationInfo: NSObject {
    public var alertBody: String?
    public var title: String?
    public var subtitle: String?
    public var soundName: String?
    public var desiredKeys: [CKRecord.FieldKey]?
    public var shouldBadge: Bool
    public var shouldSendContentAvailable: Bool
    public var shouldSendMutableContent: Bool
    public var category: String?

    public init(
      alertBody: String? = nil, title: String? = nil, subtitle: String? = nil, soundName: String? = nil,
      desiredKeys: [CKRecord.FieldKey]? = nil, shouldBadge: Bool = false, shouldSendContentAvailable: Bool = false,
      shouldSendMutableContent: Bool = false, category: String? = nil
    ) {
      self.alertBody = alertBody
      self.title = title
      self.subtitle = subtitle
      self.soundName = soundName
      self.desiredKeys = desiredKeys
      self.shouldBadge = shouldBadge
      self.shouldSendContentAvailable = shouldSendContentAvailable
      self.shouldSendMutableContent = shouldSendMutableContent
      self.category = category
    }
  }

  public let subscriptionID: ID
  public var notificationInfo: NotificationInfo? = nil

  init(id: ID) { subscriptionID = id }
}

/// A wish to hear of changes to the records that a query finds.
public final class CKQuerySubscription: CKSubscription, @unchecked Sendable {
  /// The changes to hear of.
  public struct Options: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let firesOnRecordCreation: Self = Self(rawValue: 1)
    public static let firesOnRecordUpdate: Self = Self(rawValue: 2)
    public static let firesOnRecordDeletion: Self = Self(rawValue: 4)
    public static let firesOnce: Self = Self(rawValue: 8)
  }

  public let recordType: CKRecord.RecordType?
  public let predicate: NSPredicate
  public let querySubscriptionOptions: Options
  public var zoneID: CKRecordZone.ID? = nil

  public init(
    recordType: CKRecord.RecordType, predicate: NSPredicate, subscriptionID: ID = UUID().uuidString,
    options: Options = [.firesOnRecordCreation, .firesOnRecordUpdate, .firesOnRecordDeletion]
  ) {
    self.recordType = recordType
    self.predicate = predicate
    querySubscriptionOptions = options
    super.init(id: subscriptionID)
  }
}

/// A wish to hear of changes in a database.
public final class CKDatabaseSubscription: CKSubscription, @unchecked Sendable {
  public var recordType: CKRecord.RecordType? = nil

  public init(subscriptionID: ID = UUID().uuidString) { super.init(id: subscriptionID) }
}

/// A wish to hear of changes in a zone.
public final class CKRecordZoneSubscription: CKSubscription, @unchecked Sendable {
  public let zoneID: CKRecordZone.ID
  public var recordType: CKRecord.RecordType? = nil

  public init(zoneID: CKRecordZone.ID, subscriptionID: ID = UUID().uuidString) {
    self.zoneID = zoneID
    super.init(id: subscriptionID)
  }
}
