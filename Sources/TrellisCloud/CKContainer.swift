import Foundation

/// Whether the user is signed in to iCloud.
public enum CKAccountStatus: Int, Sendable {
  case couldNotDetermine, available, restricted, noAccount, temporarilyUnavailable
}

extension Notification.Name {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// It is never posted, since no account comes or goes.
  public static let CKAccountChanged: Notification.Name = Notification.Name("CKAccountChangedNotification")
}

/// An app's part of iCloud, for a user who has no account.
public final class CKContainer: NSObject, Sendable {
  private static let standard: CKContainer = CKContainer(named: Bundle.main.bundleIdentifier.map { "iCloud." + $0 })

  public let containerIdentifier: String?
  public let privateCloudDatabase: CKDatabase = CKDatabase(scope: .private)
  public let publicCloudDatabase: CKDatabase = CKDatabase(scope: .public)
  public let sharedCloudDatabase: CKDatabase = CKDatabase(scope: .shared)

  private init(named name: String?) { containerIdentifier = name }

  public convenience init(identifier containerIdentifier: String) { self.init(named: containerIdentifier) }

  public static func `default`() -> CKContainer { standard }

  public func database(with databaseScope: CKDatabase.Scope) -> CKDatabase {
    switch databaseScope {
    case .public: publicCloudDatabase
    case .private: privateCloudDatabase
    case .shared: sharedCloudDatabase
    }
  }

  public func accountStatus() async throws -> CKAccountStatus { .noAccount }

  @preconcurrency
  public func accountStatus(completionHandler: @escaping @Sendable (CKAccountStatus, (any Error)?) -> Void) {
    DispatchQueue.global().async { completionHandler(.noAccount, nil) }
  }

  public func userRecordID() async throws -> CKRecord.ID { throw CKError.noAccount }

  @preconcurrency
  public func fetchUserRecordID(completionHandler: @escaping @Sendable (CKRecord.ID?, (any Error)?) -> Void) {
    refuse(completionHandler)
  }
}
