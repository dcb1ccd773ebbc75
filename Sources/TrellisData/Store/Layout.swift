import Foundation

/// The shape of a store's tables. It is kept in the store as JSON, so a migration needs none of the old classes.
struct Layout: Codable, Equatable {
  var version: Schema.Version
  /// In the order of their names.
  var tables: [TableLayout]

  func table(named name: String) -> TableLayout? { tables.first { $0.name == name } }

  /// Whether every table of `other` is here, just as it is there.
  func includes(_ other: Layout) -> Bool { other.tables.allSatisfy { table(named: $0.name) == $0 } }
}

/// The table of one class and its subclasses. Every list is sorted, so the order of declarations does not matter.
struct TableLayout: Codable, Equatable {
  struct Attribute: Codable, Equatable {
    let name: String
    /// The class that declares it.
    let entity: String
    let kind: StorageKind
    let isOptional: Bool
    let isDeferred: Bool
    /// The Swift type, if the kind does not settle it. A change of it is a migration, which checks every value.
    let type: String?
    let hashModifier: String?
  }

  struct Relationship: Codable, Equatable {
    enum Storage: String, Codable {
      /// To one: a column with the other model's `_id`.
      case column
      /// The same, with a second column that orders the models in the other's relationship to many.
      case orderedColumn
      /// To many, by the inverse's column.
      case inverseColumn
      /// To many, by a table of its own.
      case table
    }

    let name: String
    let entity: String
    /// The class that it leads to, and that class's table.
    let target: String
    let targetTable: String
    let storage: Storage
    let isOptional: Bool
    let inverse: String?

    var isToOne: Bool { storage == .column || storage == .orderedColumn }
  }

  /// A property's `originalName`.
  struct Rename: Codable, Equatable {
    let name: String
    let originalName: String
  }

  let name: String
  /// The superclass of each subclass.
  let subclasses: [String: String]
  let attributes: [Attribute]
  let relationships: [Relationship]
  let unique: [[String]]
  let indices: [[String]]
  /// Kept so that none is made twice. They are no part of the shape, so an app can stop stating one.
  let renames: [Rename]

  static func == (first: TableLayout, second: TableLayout) -> Bool {
    first.name == second.name && first.subclasses == second.subclasses && first.attributes == second.attributes
      && first.relationships == second.relationships && first.unique == second.unique && first.indices == second.indices
  }

  /// Whether a class is `ancestor` or descends from it.
  func isClass(_ name: String, kindOf ancestor: String) -> Bool {
    sequence(first: name) { subclasses[$0] }.contains(ancestor)
  }
}

extension TableLayout {
  /// - Parameter classes: A class with no superclass, and then its descendants.
  init(_ classes: [_ModelClass]) throws {
    let properties: [Property] = classes.flatMap { owner in owner.properties.filter { $0.owner === owner } }
      .filter { !$0.isEphemeral }.sorted { ($0.name, $0.owner.name) < ($1.name, $1.owner.name) }
    func names(_ groups: (_ModelClass) throws -> [[Property]]) rethrows -> [[String]] {
      Set(try classes.flatMap(groups).map { $0.map(\.name) }).sorted { $0.lexicographicallyPrecedes($1) }
    }
    name = classes[0].name
    subclasses = Dictionary(
      uniqueKeysWithValues: classes.compactMap { subclass in subclass.superclass.map { (subclass.name, $0.name) } })
    attributes = try properties.filter { $0.relationship == nil }.map(Attribute.init)
    relationships = try properties.compactMap(Relationship.init)
    unique = try names { try $0.columns(at: $0.uniqueKeyPaths, for: "unique") }
    indices = try names { try $0.columns(at: $0.indexKeyPaths, for: "indexed") }
    renames = properties.compactMap(Rename.init)

    // SQLite ignores the case of names. Sibling classes can share a column for one kind of value.
    for same in Dictionary(grouping: properties, by: { $0.name.lowercased() }).values where same.count > 1 {
      guard !same.allSatisfy({ $0.name == same[0].name && $0.codec != nil && $0.codec?.kind == same[0].codec?.kind })
      else { continue }
      throw SwiftDataError(
        .loadIssueModelContainer, "\(same[0]) and \(same[1]) would have one column in the store. Rename one of them.")
    }
  }
}

extension TableLayout.Attribute {
  fileprivate init(_ property: Property) throws {
    let type: Any.Type = property.declaration.valueType
    guard let codec: ValueCodec = property.codec else {
      throw SwiftDataError(
        .loadIssueModelContainer,
        "\(property) cannot be stored, since \(type) is neither Codable nor a model. Make it one, or mark the property "
          + "@Transient.")
    }
    let plain: Any.Type = (type as? any OptionalValue.Type)?.wrappedType ?? type
    let settled: [Any.Type] = [
      String.self, Bool.self, Int.self, Double.self, Date.self, UUID.self, URL.self, Data.self,
    ]
    self.init(
      name: property.name, entity: property.owner.name, kind: codec.kind, isOptional: codec.isOptional,
      isDeferred: property.isDeferred, type: settled.contains { $0 == plain } ? nil : String(describing: plain),
      hashModifier: property.declaration.attribute?.hashModifier)
  }
}

extension TableLayout.Relationship {
  fileprivate init?(_ property: Property) throws {
    guard let target: _ModelClass = property.target else { return nil }
    if property.declaration.relationship?.inverseKeyPath != nil, property.statedInverse == nil {
      throw SwiftDataError(
        .loadIssueModelContainer,
        "The inverse of \(property) must be a stored property of \(target.name) that leads to \(property.owner.name).")
    }
    self.init(
      name: property.name, entity: property.owner.name, target: target.name, targetTable: target.root.name,
      storage: property.storage, isOptional: property.isOptional || property.isToMany, inverse: property.inverse?.name)
  }
}

extension Property {
  /// How a relationship is stored.
  var storage: TableLayout.Relationship.Storage {
    switch (isToMany, inverse?.isToMany) {
    case (false, true): .orderedColumn
    case (false, _): .column
    case (true, false): .inverseColumn
    case (true, _): .table
    }
  }
}

extension _ModelClass {
  /// The properties of some constraints or indices.
  func columns(at groups: [[AnyKeyPath]], for purpose: String) throws -> [[Property]] {
    try groups.filter { !$0.isEmpty }.map { group in
      try group.map { keyPath in
        guard let property: Property = property(at: keyPath), !property.isToMany, !property.isEphemeral else {
          throw SwiftDataError(
            .loadIssueModelContainer,
            "Only a stored attribute of \(name), or a relationship to one, can be \(purpose).")
        }
        return property
      }
    }
  }
}
