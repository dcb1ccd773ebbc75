/// What `@Model` has said about one class.
public final class _ModelClass: Hashable, @unchecked Sendable {
  let type: any PersistentModel.Type
  let name: String
  let superclass: _ModelClass?
  /// Inherited ones come first. A property's place here is its slot.
  private(set) var properties: [Property]
  private(set) var relationships: [Property] = []
  /// The constraints and indices that this class itself declares.
  private(set) var uniqueKeyPaths: [[AnyKeyPath]] = []
  private(set) var indexKeyPaths: [[AnyKeyPath]] = []
  /// The key paths that lead to a model's identifier.
  let identifierKeyPaths: Set<AnyKeyPath>
  /// Those that ask an array of models for its size.
  let countKeyPath: AnyKeyPath
  let isEmptyKeyPath: AnyKeyPath
  /// By the numbers that the macro gave. Those in an `#if` that is not taken are missing.
  private var numbered: [Property?] = []
  private var byKeyPath: [AnyKeyPath: Property] = [:]

  /// - Parameter inherited: The key paths of inherited properties, from this class. They do not equal the superclass's.
  public init<Model: PersistentModel>(
    _ type: Model.Type, superclass: _ModelClass?, inherited: [String: AnyKeyPath],
    declare: (inout _ModelDeclarations<Model>) -> Void
  ) {
    self.type = type
    self.superclass = superclass
    name = String(describing: type)
    properties = superclass?.properties ?? []
    var declarations: _ModelDeclarations<Model> = _ModelDeclarations()
    declare(&declarations)
    identifierKeyPaths = [\Model.persistentModelID, Self.defaultID(of: Model.self)]
    countKeyPath = \[Model].count
    isEmptyKeyPath = \[Model].isEmpty
    for property in properties {
      byKeyPath[property.keyPath] = property
      if let keyPath: AnyKeyPath = inherited[property.name] { byKeyPath[keyPath] = property }
    }
    for (number, declaration) in declarations.properties {
      let property: Property = Property(declaration, slot: properties.count, owner: self)
      numbered += Array(repeating: nil, count: max(0, number + 1 - numbered.count))
      numbered[number] = property
      properties.append(property)
      byKeyPath[property.keyPath] = property
      if property.isUnique { uniqueKeyPaths.append([property.keyPath]) }
    }
    relationships = properties.filter { $0.relationship != nil }
    uniqueKeyPaths += declarations.unique
    indexKeyPaths = declarations.indices
  }

  /// The `id` that the protocol supplies, and not any that the class declares.
  private static func defaultID<Model: PersistentModel>(of type: Model.Type) -> KeyPath<Model, PersistentIdentifier> {
    \.id
  }

  /// The class whose table this one is stored in.
  var root: _ModelClass { superclass?.root ?? self }

  func declared(_ number: Int) -> Property {
    guard let property: Property = numbered[number] else { preconditionFailure("\(name) has no property \(number).") }
    return property
  }

  func property(at keyPath: AnyKeyPath) -> Property? { byKeyPath[keyPath] }

  /// The key path to each property from this class, which may have inherited it.
  var keyPaths: [(keyPath: AnyKeyPath, property: Property)] {
    byKeyPath.filter { Swift.type(of: $0.key).rootType == type }.map { ($0.key, $0.value) }
  }

  func keyPath(to property: Property) -> AnyKeyPath? { keyPaths.first { $0.property === property }?.keyPath }

  /// Whether this is `other` or descends from it.
  func isKind(of other: _ModelClass) -> Bool { self === other || superclass?.isKind(of: other) == true }

  public static func == (first: _ModelClass, second: _ModelClass) -> Bool { first === second }

  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Collects what a class declares.
public struct _ModelDeclarations<Model: PersistentModel> {
  fileprivate var properties: [(number: Int, declaration: Property.Declaration)] = []
  fileprivate var unique: [[AnyKeyPath]] = []
  fileprivate var indices: [[AnyKeyPath]] = []

  public mutating func property<Value>(
    _ number: Int, _ name: String, _ keyPath: KeyPath<Model, Value>, default: (() -> Value)? = nil,
    attribute: Schema.Attribute? = nil, relationship: Schema.Relationship? = nil
  ) {
    let declaration: Property.Declaration = Property.Declaration(
      name: name, keyPath: keyPath, valueType: Value.self, defaultValue: `default`, attribute: attribute,
      relationship: relationship, announcer: TypedAnnouncer(keyPath))
    properties.append((number, declaration))
  }

  public mutating func unique(_ groups: [PartialKeyPath<Model>]...) { unique += groups }

  public mutating func index(_ groups: [PartialKeyPath<Model>]...) { indices += groups }

  public mutating func index(_ kinds: Schema.Index<Model>.Types<Model>...) { indices += kinds.map(\.keyPaths) }
}
