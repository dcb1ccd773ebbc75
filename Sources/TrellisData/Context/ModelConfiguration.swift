import Foundation
import TrellisContainer

/// Says where some of a container's models are stored.
public struct ModelConfiguration: Identifiable, Hashable, CustomDebugStringConvertible, Sendable {
  /// Whether a store is mirrored in iCloud. Here there is no account, so every store stays local.
  public struct CloudKitDatabase: Hashable, Sendable {
    fileprivate let name: String?

    public static var automatic: CloudKitDatabase { CloudKitDatabase(name: nil) }
    public static var none: CloudKitDatabase { CloudKitDatabase(name: nil) }

    public static func `private`(_ privateDBName: String) -> CloudKitDatabase { CloudKitDatabase(name: privateDBName) }
  }

  /// Whether a store is in the folder of an app group, where other apps of the group find it too.
  public struct GroupContainer: Hashable, Sendable {
    fileprivate let name: String?

    /// The app's own container.
    public static var automatic: GroupContainer { GroupContainer(name: nil) }
    public static var none: GroupContainer { GroupContainer(name: nil) }

    public static func identifier(_ groupName: String) -> GroupContainer { GroupContainer(name: groupName) }
  }

  /// The store's file.
  public let url: URL
  public let name: String
  /// The models that it has. With `nil` it has those that no other configuration does.
  public var schema: Schema?
  public let isStoredInMemoryOnly: Bool
  public let allowsSave: Bool
  public let groupContainer: GroupContainer
  public let cloudKitDatabase: CloudKitDatabase
  private let isFileNamedAfterIt: Bool

  /// Creates a configuration for the file `NAME.store` in the app's Application Support folder.
  public init(
    _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true,
    groupContainer: GroupContainer = .automatic, cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    self.name = name ?? "default"
    self.schema = schema
    self.isStoredInMemoryOnly = isStoredInMemoryOnly
    self.allowsSave = allowsSave
    self.groupContainer = groupContainer
    self.cloudKitDatabase = cloudKitDatabase
    isFileNamedAfterIt = !isStoredInMemoryOnly
    url =
      isStoredInMemoryOnly
      ? URL(filePath: "/dev/null")
      : URL(filePath: AppData.current.storeFolder(group: groupContainer.name) + "/\(self.name).store")
  }

  /// Creates a configuration for a file.
  public init(
    _ name: String? = nil, schema: Schema? = nil, url: URL, allowsSave: Bool = true,
    cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    self.name = name ?? url.deletingPathExtension().lastPathComponent
    self.schema = schema
    self.url = url
    self.allowsSave = allowsSave
    self.cloudKitDatabase = cloudKitDatabase
    // Core Data has long taken this to mean memory.
    isStoredInMemoryOnly = url.path == "/dev/null"
    groupContainer = .none
    isFileNamedAfterIt = false
  }

  /// Creates a configuration for some models, in the default file.
  @_disfavoredOverload
  public init(for forTypes: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {
    self.init(schema: forTypes.isEmpty ? nil : Schema(forTypes), isStoredInMemoryOnly: isStoredInMemoryOnly)
  }

  public var id: URL { url }
  public var groupAppContainerIdentifier: String? { groupContainer.name }
  public var cloudKitContainerIdentifier: String? { cloudKitDatabase.name }

  public var debugDescription: String {
    "ModelConfiguration \"\(name)\" " + (isStoredInMemoryOnly ? "in memory" : "at \(url.path)")
  }

  /// Throws if no store can be made of this.
  public func validate() throws {
    guard url.isFileURL else { throw SwiftDataError(.loadIssueModelContainer, "A store must be a file, not \(url).") }
    guard isFileNamedAfterIt else { return }
    guard !name.contains("/"), !name.contains("\0") else {
      throw SwiftDataError(
        .configurationFileNameContainsInvalidCharacters, "\(name.debugDescription) cannot be the name of a file.")
    }
    // The rest of the 255 is for the endings of its journal and its copies.
    guard name.utf8.count <= 200 else {
      throw SwiftDataError(.configurationFileNameTooLong, "A configuration's name can have 200 bytes at most.")
    }
  }
}
