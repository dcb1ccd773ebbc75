import Foundation

/// How far an app has read the server's changes. The server gives none out, so none can be read from an archive.
public final class CKServerChangeToken: NSObject, NSSecureCoding, Sendable {
  public static var supportsSecureCoding: Bool { true }

  public init?(coder: NSCoder) { return nil }

  public func encode(with coder: NSCoder) {}
}

extension CKDatabase {
  public func recordZoneChanges(
    inZoneWith zoneID: CKRecordZone.ID, since changeToken: CKServerChangeToken?,
    desiredKeys: [CKRecord.FieldKey]? = nil, resultsLimit: Int? = nil
  ) async throws -> (
    modificationResultsByID: Results<CKRecord.ID, RecordZoneChange.Modification>,
    deletions: [RecordZoneChange.Deletion], changeToken: CKServerChangeToken, moreComing: Bool
  ) { throw CKError.noAccount }

  public func databaseChanges(since changeToken: CKServerChangeToken?, resultsLimit: Int? = nil) async throws -> (
    modifications: [DatabaseChange.Modification], deletions: [DatabaseChange.Deletion],
    changeToken: CKServerChangeToken, moreComing: Bool
  ) { throw CKError.noAccount }
}
