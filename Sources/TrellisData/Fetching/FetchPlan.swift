import Foundation

/// The part of a fetch that SQL can do.
struct FetchPlan {
  private let table: Table
  private var conditions: [String] = []
  private(set) var parameters: [SQLValue] = []
  /// Whether the conditions are the whole predicate. If not, they let more through, and it is evaluated in memory.
  private(set) var isFilterExact: Bool = true
  /// The terms to order by, or `nil` if the models must be sorted in memory.
  private(set) var order: [String]? = nil
  /// An index can be walked backwards only if ties are too.
  private(set) var areTiesReversed: Bool = false
  /// The attributes that every match has one value for.
  private(set) var equalities: [(property: Property, value: SQLValue)] = []
  /// The properties that the SQL reads.
  private(set) var dependencies: Set<Property> = []

  /// - Parameters:
  ///   - collation: That of the store's sort keys.
  ///   - edited: The properties that have unsaved changes, so that SQL cannot be asked for those of related models.
  init<Model: PersistentModel>(
    _ descriptor: FetchDescriptor<Model>, catalog: Catalog, collation: String, edited: Set<Property>
  ) throws {
    let place: Catalog.Place = try catalog.place(of: Model._modelClass)
    let translator: Translator = Translator(catalog: catalog, edited: edited)
    table = place.table
    if let predicate: Predicate<Model> = descriptor.predicate {
      translator.bind(predicate.variable.key, to: .model(Row(modelClass: Model._modelClass, alias: "t0")))
      for clause in Translator.clauses(of: predicate.expression) {
        if let sql: String = try? translator.condition(clause) { conditions.append(sql) } else { isFilterExact = false }
      }
      equalities = translator.equalities
    }
    if let kind: String = table.condition(forKind: Model._modelClass, alias: "t0") { conditions.append(kind) }
    order = terms(for: descriptor.sortBy, collation: collation, translator: translator)
    parameters = translator.parameters
    dependencies = translator.dependencies
    if translator.mayBeRefused, (try? place.store.database.withStatement("SELECT 1 FROM \(rows)") { _ in }) == nil {
      conditions = table.condition(forKind: Model._modelClass, alias: "t0").map { [$0] } ?? []
      isFilterExact = false
    }
  }

  var isExact: Bool { isFilterExact && order != nil }
  var whereClause: String { conditions.isEmpty ? "" : "WHERE " + conditions.joined(separator: " AND ") }
  /// What follows FROM.
  var rows: String { "\(table.name) t0 \(whereClause)" }

  var orderClause: String {
    "ORDER BY " + ((order ?? []) + [areTiesReversed ? "t0._id DESC" : "t0._id"]).joined(separator: ", ")
  }

  /// The same, for a caller that only counts.
  var unsorted: FetchPlan {
    var plan: FetchPlan = self
    plan.order = plan.order ?? []
    return plan
  }

  private mutating func terms<Model: PersistentModel>(
    for descriptors: [SortDescriptor<Model>], collation: String, translator: Translator
  ) -> [String]? {
    let attributes: [(keyPath: AnyKeyPath, property: Property)] = Model._modelClass.keyPaths.filter {
      $0.property.codec?.isOrdered == true && !$0.property.isEphemeral
    }
    var terms: [String] = []
    var isIndexed: Bool = false
    for descriptor in descriptors {
      let term: String
      let property: Property
      let collated: [(Property, Collator)] = attributes.compactMap { keyPath, property in
        property.codec?.kind == .text ? descriptor.collator(forText: keyPath).map { (property, $0) } : nil
      }
      if let (text, collator) = collated.first {
        property = text
        let hasKey: Bool = table.layout.hasKeyColumn(text.name) && collator.identity == collation
        term =
          hasKey
          ? "t0." + TableLayout.keyColumn(text.name)
          : SQLFunction.sortKey("t0." + quoted(text.name), translator.parameter(.text(collator.identity)))
      } else if let attribute: Property = attributes.first(where: { $0.keyPath == descriptor.keyPath })?.property {
        property = attribute
        term = table.layout.comparable(attribute.name, prefix: "t0.")
      } else {
        return nil
      }
      translator.noteRead(of: property)
      isIndexed = (table.layout.indices + table.layout.unique).contains { $0.contains(property.name) }
      terms.append(descriptor.order == .reverse ? term + " DESC" : term)
    }
    areTiesReversed = isIndexed && descriptors.last?.order == .reverse
    return terms
  }
}
