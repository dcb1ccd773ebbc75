import Foundation
import TrellisCore
import TrellisGraph

/// Holds an app's schema and its open stores.
public final class ModelContainer: Equatable, Sendable {
  let catalog: Catalog
  @MainActor private var main: ModelContext? = nil

  /// Opens the stores of some models, creating or migrating them if need be.
  ///
  /// With no configuration, the models are in the app's default store.
  public init(
    for givenSchema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: [ModelConfiguration]
  ) throws {
    catalog = try Catalog(
      schema: givenSchema, migrationPlan: migrationPlan,
      configurations: configurations.isEmpty ? [ModelConfiguration()] : configurations)
  }

  /// Opens the stores of some models, creating or migrating them if need be.
  public convenience init(
    for givenSchema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil, configurations: ModelConfiguration...
  ) throws {
    try self.init(for: givenSchema, migrationPlan: migrationPlan, configurations: configurations)
  }

  /// Opens the stores of some models, creating or migrating them if need be.
  public convenience init(
    for forTypes: any PersistentModel.Type..., migrationPlan: (any SchemaMigrationPlan.Type)? = nil,
    configurations: ModelConfiguration...
  ) throws {
    try self.init(for: Schema(forTypes), migrationPlan: migrationPlan, configurations: configurations)
  }

  init(_ catalog: Catalog) {
    self.catalog = catalog
  }

  public var schema: Schema { catalog.schema }
  public var migrationPlan: (any SchemaMigrationPlan.Type)? { catalog.migrationPlan }
  public var configurations: Set<ModelConfiguration> { Set(catalog.stores.map(\.configuration)) }

  /// The context that views use. It saves by itself, and hears of other contexts' saves at once.
  @MainActor public var mainContext: ModelContext {
    if let main { return main }
    let context: ModelContext = ModelContext(mainOf: self)
    main = context
    return context
  }

  /// Deletes every model and all the history from the stores, and the copies that migrations have kept.
  public func erase() throws {
    for store in catalog.stores {
      try store.erase()
      Followers.tell(of: store)
    }
    MainQueue.run { MainActor.assumeIsolated { self.main?.session.didChange?() } }
  }

  /// Does what `erase()` does. A failure is a diagnostic.
  public func deleteAllData() {
    do {
      try erase()
    } catch {
      report("The data has not been deleted. \(error)", hint: "Call erase(), which throws.")
    }
  }

  public static func == (first: ModelContainer, second: ModelContainer) -> Bool { first.catalog === second.catalog }
}
