import Foundation

/// The stores of one container, and which of them has each class.
final class Catalog: Sendable {
  struct Place {
    let store: Store
    let table: Table
    let entity: Entity
  }

  let schema: Schema
  let migrationPlan: (any SchemaMigrationPlan.Type)?
  let stores: [Store]
  private let places: [_ModelClass: Place]

  init(schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)?, stores: [Store]) {
    var places: [_ModelClass: Place] = [:]
    for store in stores {
      for table in store.tables {
        for entity in table.entities { places[entity.modelClass] = Place(store: store, table: table, entity: entity) }
      }
    }
    self.schema = schema
    self.migrationPlan = migrationPlan
    self.stores = stores
    self.places = places
  }

  /// Opens the stores. A configuration with no schema gets the classes that no other has.
  convenience init(
    schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)?, configurations: [ModelConfiguration]
  ) throws {
    let shares: [Set<_ModelClass>] = try Self.share(schema, among: configurations)
    let stores: [Store] = try zip(configurations, shares).map { configuration, roots in
      let elsewhere: Set<String> = Set(schema.classes.map(\.root).filter { !roots.contains($0) }.map(\.name))
      return try Store.open(configuration, for: Migration(to: schema, without: elsewhere, plan: migrationPlan))
    }
    self.init(schema: schema, migrationPlan: migrationPlan, stores: stores)
  }

  func place(of modelClass: _ModelClass) throws -> Place {
    guard let place: Place = places[modelClass] else {
      throw SwiftDataError(
        .unknownSchema,
        stores.isEmpty
          ? "\(modelClass.name) has nowhere to be stored, since the environment has no model container."
          : "\(String(reflecting: modelClass.type)) is not in the container's schema.")
    }
    return place
  }

  func place(named name: String) -> Place? { places.first { $0.key.name == name }?.value }

  /// Returns the root classes of each configuration.
  private static func share(_ schema: Schema, among configurations: [ModelConfiguration]) throws -> [Set<_ModelClass>] {
    for configuration in configurations { try configuration.validate() }
    let files: [URL] = configurations.filter { !$0.isStoredInMemoryOnly }.map(\.url)
    guard Set(files).count == files.count else {
      throw SwiftDataError(.duplicateConfiguration, "Two configurations have one file. Give them different names.")
    }
    var left: Set<_ModelClass> = Set(schema.classes.map(\.root))
    var shares: [Set<_ModelClass>] = try configurations.map { configuration in
      let roots: Set<_ModelClass> = Set(configuration.schema?.classes.map(\.root) ?? [])
      for root in roots where left.remove(root) == nil {
        throw schema.classes.contains(root)
          ? SwiftDataError(
            .duplicateConfiguration,
            "Two configurations have \(root.name), or models that relate to it. A model can be in one store only.")
          : SwiftDataError(
            .configurationSchemaNotFoundInContainerSchema,
            "The configuration \"\(configuration.name)\" has \(root.name), but the container's schema does not.")
      }
      return roots
    }
    shares[configurations.firstIndex { $0.schema == nil } ?? 0].formUnion(left)
    for roots in shares {
      let relationships: [Property] = schema.classes.filter { roots.contains($0.root) }.flatMap(\.relationships)
      if let crossing: Property = relationships.first(where: { $0.target.map { roots.contains($0.root) } == false }) {
        throw SwiftDataError(.loadIssueModelContainer, "\(crossing) leads to a model in another store.")
      }
    }
    return shares
  }
}
