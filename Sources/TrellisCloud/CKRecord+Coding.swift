import Foundation

extension CKRecord {
  private static let systemKeys: [String] = ["RecordType", "RecordName", "ZoneName", "OwnerName"]

  /// Reads what `encodeSystemFields(with:)` wrote.
  public convenience init?(coder: NSCoder) {
    let parts: [String] = Self.systemKeys.compactMap { coder.decodeObject(of: NSString.self, forKey: $0)?.description }
    guard parts.count == Self.systemKeys.count else { return nil }
    let zoneID: CKRecordZone.ID = CKRecordZone.ID(zoneName: parts[2], ownerName: parts[3])
    self.init(recordType: parts[0], recordID: ID(recordName: parts[1], zoneID: zoneID))
  }

  /// Writes what identifies the record, without its values.
  public func encodeSystemFields(with coder: NSCoder) {
    let parts: [String] = [recordType, recordID.recordName, recordID.zoneID.zoneName, recordID.zoneID.ownerName]
    for (key, part) in zip(Self.systemKeys, parts) { coder.encode(NSString(string: part), forKey: key) }
  }
}
