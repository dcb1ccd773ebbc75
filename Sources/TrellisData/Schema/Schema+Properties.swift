/// Describes an attribute or a relationship.
public protocol SchemaProperty: Hashable {
  var name: String { get }
  /// What it was called in earlier stores, or else its name.
  var originalName: String { get }
  var valueType: Any.Type { get }
  var isAttribute: Bool { get }
  var isUnique: Bool { get }
}

extension SchemaProperty {
  public var isRelationship: Bool { !isAttribute }
  public var isOptional: Bool { valueType is any OptionalValue.Type }
}

extension Schema {
  /// Describes a property that holds a value.
  public struct Attribute: SchemaProperty {
    /// A way in which an attribute is stored.
    public enum Option: Hashable, Sendable {
      /// No two models have the same value. Saving a second such model updates the first.
      case unique
      /// The value is read only when it is first used. It is still kept in the store's one file.
      case externalStorage
      /// The value is kept in the history when its model is deleted.
      case preserveValueOnDeletion
      /// The value is observed, but not stored.
      case ephemeral
      /// Accepted, and has no effect: nothing is sent to iCloud.
      case allowsCloudEncryption
      /// Accepted, and has no effect: Linux has no Spotlight.
      case spotlight
    }

    public let options: [Option]
    public let hashModifier: String?
    public private(set) var name: String = ""
    public private(set) var valueType: Any.Type = Never.self
    let statedOriginalName: String?

    public init(_ options: Option..., originalName: String? = nil, hashModifier: String? = nil) {
      self.options = options
      self.hashModifier = hashModifier
      statedOriginalName = originalName
    }

    init(_ property: Property) {
      self = property.declaration.attribute ?? Attribute()
      name = property.name
      valueType = property.declaration.valueType
    }

    public var originalName: String { statedOriginalName ?? name }
    public var isAttribute: Bool { true }
    public var isUnique: Bool { options.contains(.unique) }

    public static func == (first: Attribute, second: Attribute) -> Bool {
      first.name == second.name && first.valueType == second.valueType && first.options == second.options
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(name) }
  }

  /// Describes a property that holds other models.
  public struct Relationship: SchemaProperty {
    /// What deleting a model does to those that it holds.
    public enum DeleteRule: String, Codable, Sendable {
      /// They are not told. Any that still lead to it when it is saved are emptied then.
      case noAction
      /// They stop leading to it.
      case nullify
      /// They are deleted too.
      case cascade
      /// The save fails while it holds any.
      case deny
    }

    /// A way in which a relationship is stored.
    public enum Option: Hashable, Sendable {
      /// No two models lead to the same one.
      case unique
    }

    public let options: [Option]
    public let deleteRule: DeleteRule
    /// How many models it must hold. `nil` and 0 set no limit.
    public let minimumModelCount: Int?
    /// How many models it may hold. `nil` and 0 set no limit.
    public let maximumModelCount: Int?
    public let inverseKeyPath: AnyKeyPath?
    public let hashModifier: String?
    public private(set) var name: String = ""
    public private(set) var valueType: Any.Type = Never.self
    /// The name of the class that it leads to.
    public private(set) var destination: String = ""
    public private(set) var inverseName: String? = nil
    public private(set) var isToOneRelationship: Bool = false
    let statedOriginalName: String?

    public init(
      _ options: Option..., deleteRule: DeleteRule = .nullify, minimumModelCount: Int? = 0,
      maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil, hashModifier: String? = nil
    ) {
      self.options = options
      self.deleteRule = deleteRule
      self.minimumModelCount = minimumModelCount
      self.maximumModelCount = maximumModelCount
      self.hashModifier = hashModifier
      inverseKeyPath = inverse
      statedOriginalName = originalName
    }

    init(_ property: Property) {
      self = property.declaration.relationship ?? Relationship()
      name = property.name
      valueType = property.declaration.valueType
      destination = property.target?.name ?? ""
      inverseName = property.inverse?.name
      isToOneRelationship = !property.isToMany
    }

    public var originalName: String { statedOriginalName ?? name }
    public var isAttribute: Bool { false }
    public var isUnique: Bool { options.contains(.unique) }

    public static func == (first: Relationship, second: Relationship) -> Bool {
      first.name == second.name && first.valueType == second.valueType && first.deleteRule == second.deleteRule
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(name) }
  }
}
