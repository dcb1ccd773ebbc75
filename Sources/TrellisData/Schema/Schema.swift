/// The model classes that a container stores: those that are given, their superclasses, and all that they relate to.
public final class Schema: Hashable, CustomDebugStringConvertible, Sendable {
  /// The version of a schema.
  public struct Version: Codable, Comparable, CustomStringConvertible, Hashable, Sendable {
    public let major: Int
    public let minor: Int
    public let patch: Int

    public init(_ major: Int, _ minor: Int, _ patch: Int) {
      self.major = major
      self.minor = minor
      self.patch = patch
    }

    public var description: String { "\(major).\(minor).\(patch)" }

    public static func < (first: Version, second: Version) -> Bool {
      (first.major, first.minor, first.patch) < (second.major, second.minor, second.patch)
    }
  }

  public let version: Version
  /// In the order of their names.
  let classes: [_ModelClass]
  /// Whether it was made from a `VersionedSchema`, so that its version is not just the default.
  let isVersioned: Bool

  /// Creates a schema with no models.
  public convenience init() {
    self.init([])
  }

  /// Creates a schema for some classes.
  public convenience init(_ types: [any PersistentModel.Type], version: Version = Version(1, 0, 0)) {
    self.init(types, version: version, isVersioned: false)
  }

  private init(_ types: [any PersistentModel.Type], version: Version, isVersioned: Bool) {
    var found: Set<_ModelClass> = []
    var waiting: [_ModelClass] = types.map { $0._modelClass }
    while let next: _ModelClass = waiting.popLast() {
      guard found.insert(next).inserted else { continue }
      waiting += next.relationships.compactMap(\.target) + (next.superclass.map { [$0] } ?? [])
    }
    classes = found.sorted { $0.name < $1.name }
    self.version = version
    self.isVersioned = isVersioned
  }

  /// Creates a schema for some classes.
  public convenience init(_ types: any PersistentModel.Type..., version: Version = Version(1, 0, 0)) {
    self.init(types, version: version)
  }

  /// Creates the schema of one version.
  public convenience init(versionedSchema: any VersionedSchema.Type) {
    self.init(versionedSchema.models, version: versionedSchema.versionIdentifier, isVersioned: true)
  }

  /// A description of each class.
  public var entities: [Entity] { classes.map { Entity($0, in: self) } }

  public var entitiesByName: [String: Entity] { Dictionary(entities.map { ($0.name, $0) }) { first, _ in first } }

  /// The description of a class, if the schema has it.
  public func entity<Model: PersistentModel>(for type: Model.Type) -> Entity? {
    classes.contains(type._modelClass) ? Entity(type._modelClass, in: self) : nil
  }

  /// The name under which a class is stored.
  public static func entityName<Model: PersistentModel>(for type: Model.Type) -> String { type._modelClass.name }

  public var debugDescription: String { "Schema \(version): " + classes.map(\.name).joined(separator: ", ") }

  public static func == (first: Schema, second: Schema) -> Bool {
    first.version == second.version && first.classes == second.classes
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(version)
    hasher.combine(classes)
  }
}
