extension Schema {
  /// Describes one model class.
  public final class Entity: Hashable, CustomDebugStringConvertible, Sendable {
    private let modelClass: _ModelClass
    private let schema: Schema

    init(_ modelClass: _ModelClass, in schema: Schema) {
      self.modelClass = modelClass
      self.schema = schema
    }

    public var name: String { modelClass.name }
    public var superentity: Entity? { modelClass.superclass.map { Entity($0, in: schema) } }
    public var superentityName: String? { modelClass.superclass?.name }

    public var subentities: Set<Entity> {
      Set(schema.classes.filter { $0.superclass === modelClass }.map { Entity($0, in: schema) })
    }

    /// The attributes and relationships, inherited ones first.
    public var properties: [any SchemaProperty] {
      modelClass.properties.map { property -> any SchemaProperty in
        if property.relationship == nil { Attribute(property) } else { Relationship(property) }
      }
    }

    public var attributes: Set<Attribute> { Set(properties.compactMap { $0 as? Attribute }) }
    public var relationships: Set<Relationship> { Set(properties.compactMap { $0 as? Relationship }) }

    public var attributesByName: [String: Attribute] {
      Dictionary(uniqueKeysWithValues: attributes.map { ($0.name, $0) })
    }

    public var relationshipsByName: [String: Relationship] {
      Dictionary(uniqueKeysWithValues: relationships.map { ($0.name, $0) })
    }

    /// The names in each group of properties that is unique.
    public var uniquenessConstraints: [[String]] { names(in: modelClass.uniqueKeyPaths) }
    /// The names in each group of properties that is indexed.
    public var indices: [[String]] { names(in: modelClass.indexKeyPaths) }

    public var debugDescription: String { "\(name)(\(modelClass.properties.map(\.name).joined(separator: ", ")))" }

    public static func == (first: Entity, second: Entity) -> Bool { first.modelClass === second.modelClass }

    public func hash(into hasher: inout Hasher) { hasher.combine(modelClass) }

    private func names(in groups: [[AnyKeyPath]]) -> [[String]] {
      groups.map { $0.compactMap { modelClass.property(at: $0)?.name } }
    }
  }

  /// Names the kinds of index.
  public enum Index<Model: PersistentModel> {
    /// A kind of index, with its properties.
    public enum Types<Indexed: PersistentModel> {
      case binary([PartialKeyPath<Indexed>])
      /// Here this is an ordinary index too. The results are the same.
      case rtree([PartialKeyPath<Indexed>])

      var keyPaths: [AnyKeyPath] {
        switch self {
        case .binary(let keyPaths), .rtree(let keyPaths): keyPaths
        }
      }
    }
  }
}
