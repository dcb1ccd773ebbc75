import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKCurrentUserDefaultName: String = "__defaultOwner__"

/// A group of records in a database.
public final class CKRecordZone: NSObject, Sendable {
  /// Names a zone.
  public final class ID: NSObject, Sendable {
    public static let defaultZoneName: String = "_defaultZone"
    public static let `default`: ID = ID()

    public let zoneName: String
    public let ownerName: String

    public init(zoneName: String = ID.defaultZoneName, ownerName: String = CKCurrentUserDefaultName) {
      self.zoneName = zoneName
      self.ownerName = ownerName
    }

    public override var hash: Int { zoneName.hashValue }
    public override var description: String { "\(zoneName):\(ownerName)" }

    public override func isEqual(_ object: Any?) -> Bool {
      (object as? ID).map { $0.zoneName == zoneName && $0.ownerName == ownerName } ?? false
    }
  }

  public let zoneID: ID

  public init(zoneID: ID) {
    self.zoneID = zoneID
  }

  public convenience init(zoneName: String) { self.init(zoneID: ID(zoneName: zoneName)) }

  public static func `default`() -> CKRecordZone { CKRecordZone(zoneID: .default) }
}

extension CKRecord {
  /// Names a record in a zone.
  public final class ID: NSObject, Sendable {
    public let recordName: String
    public let zoneID: CKRecordZone.ID

    public init(recordName: String = UUID().uuidString, zoneID: CKRecordZone.ID = .default) {
      self.recordName = recordName
      self.zoneID = zoneID
    }

    public override var hash: Int { recordName.hashValue }
    public override var description: String { "\(recordName) in \(zoneID)" }

    public override func isEqual(_ object: Any?) -> Bool {
      (object as? ID).map { $0.recordName == recordName && $0.zoneID == zoneID } ?? false
    }
  }
}
