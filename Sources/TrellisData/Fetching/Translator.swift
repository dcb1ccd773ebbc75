import Foundation

/// A model in SQL.
struct Row {
  let modelClass: _ModelClass
  /// The SQL for its `_id`, which is NULL where there is no model.
  let id: String
  /// The table of the query that has its columns, if one does.
  var alias: String? = nil
  var isNullable: Bool = false

  init(modelClass: _ModelClass, alias: String) {
    self.modelClass = modelClass
    self.alias = alias
    id = alias + "._id"
  }

  init(modelClass: _ModelClass, id: String) {
    self.modelClass = modelClass
    self.id = id
    isNullable = true
  }
}

/// The members of a relationship to many, in SQL.
struct Members {
  let member: Row
  /// What follows FROM in a query for them. It ends with a condition.
  var source: String
  /// The SQL for the owner's `_id`, if there may be no owner.
  var optionalOwner: String? = nil
}

/// What a part of a predicate comes to.
enum Term {
  /// It does not depend on the model. The value is of the part's own type.
  case constant(Any)
  /// A value as its codec stores it, with text normalized. A Boolean is 0 or 1, and NULL only if it is optional.
  case value(String, attribute: Property? = nil)
  case model(Row)
  case identifier(Row)
  case members(Members)
}

/// SQL cannot be made to give just what Swift would.
struct Untranslatable: Error {}

/// A part of a predicate that may have a form in SQL.
protocol Translatable {
  func translate(with translator: Translator) throws -> Term
}

/// Turns a predicate into SQL that gives the same answer for every row. Every value becomes a bound parameter.
final class Translator {
  private static let listLimit: Int = 500

  let catalog: Catalog
  private(set) var parameters: [SQLValue] = []
  private(set) var dependencies: Set<Property> = []
  private(set) var equalities: [(property: Property, value: SQLValue)] = []
  private let edited: Set<Property>
  private var variables: [PredicateExpressions.VariableID: Term] = [:]
  private var aliasCount: Int = 0
  private var termCount: Int = 0
  private var usesJSON: Bool = false

  init(catalog: Catalog, edited: Set<Property>) {
    self.catalog = catalog
    self.edited = edited
  }

  /// Whether SQLite might not take the result: it has limits, and may have been built without JSON.
  var mayBeRefused: Bool { termCount > 30 || aliasCount > 3 || usesJSON || parameters.count > Self.listLimit }

  /// The parts that must all hold. Each is translated alone, so one that cannot be does not stop the rest.
  static func clauses(of expression: any PredicateExpression) -> [any PredicateExpression] {
    (expression as? any Conjunctive)?.operands.flatMap(clauses) ?? [expression]
  }

  func condition(_ clause: any PredicateExpression) throws -> String {
    let sql: String = try self.sql(for: clause)
    if let equality = try (clause as? any Equating)?.equality(with: self) { equalities.append(equality) }
    return sql
  }

  func term(for expression: any PredicateExpression) throws -> Term {
    termCount += 1
    // This fails as soon as it meets the model.
    if let value: Any = Self.constantValue(of: expression) { return .constant(value) }
    guard let translatable = expression as? any Translatable else { throw Untranslatable() }
    return try translatable.translate(with: self)
  }

  /// The SQL for an expression that gives a plain value.
  func sql<Expression: PredicateExpression>(for expression: Expression) throws -> String {
    try sql(for: term(for: expression), of: Expression.Output.self)
  }

  func sql(for term: Term, of type: Any.Type) throws -> String {
    switch term {
    case .value(let sql, _): return sql
    case .constant(let value): return parameter(try stored(value, of: type))
    default: throw Untranslatable()
    }
  }

  func stored(_ value: Any, of type: Any.Type) throws -> SQLValue {
    guard let codec: ValueCodec = ValueCodec.of(type) else {
      throw Untranslatable()
    }
    return try codec.encode(value).normalized
  }

  /// What goes in the brackets of an IN. SQLite's time for parameters grows as their square, so many go as one.
  func list(_ values: [SQLValue]) throws -> String {
    guard values.count > Self.listLimit else { return values.map(parameter).joined(separator: ", ") }
    let numbers: [Int64] = values.compactMap(\.integer)
    let texts: [String] = values.compactMap(\.text).filter { !$0.utf8.contains(0) }
    guard numbers.count == values.count || texts.count == values.count else { throw Untranslatable() }
    let json: Data = try texts.isEmpty ? ValueCodec.encoder.encode(numbers) : ValueCodec.encoder.encode(texts)
    usesJSON = true
    return "SELECT value FROM json_each(\(parameter(.text(String(decoding: json, as: UTF8.self)))))"
  }

  func parameter(_ value: SQLValue) -> String {
    parameters.append(value)
    return "?\(parameters.count)"
  }

  func bind(_ variable: PredicateExpressions.VariableID, to term: Term) { variables[variable] = term }

  func term(for variable: PredicateExpressions.VariableID) throws -> Term {
    guard let term: Term = variables[variable] else { throw Untranslatable() }
    return term
  }

  func noteRead(of property: Property) { dependencies.insert(property) }

  // MARK: Models

  func member(of row: Row, at keyPath: AnyKeyPath) throws -> Term {
    guard let property: Property = row.modelClass.property(at: keyPath) else {
      guard row.modelClass.identifierKeyPaths.contains(keyPath) else { throw Untranslatable() }
      return .identifier(row)
    }
    // The model that is being judged is known to have no unsaved changes, but those that it leads to are not.
    guard !property.isEphemeral, row.alias == "t0" || !edited.contains(property) else { throw Untranslatable() }
    noteRead(of: property)
    if property.isToMany { return .members(try members(of: row, by: property)) }
    let table: Table = try catalog.place(of: row.modelClass).table
    let column: String = try select(from: row) { table.layout.comparable(property.name, prefix: $0 + ".") }
    guard let target: _ModelClass = property.target else {
      return .value(column, attribute: row.alias == "t0" ? property : nil)
    }
    return .model(Row(modelClass: target, id: column))
  }

  /// The SQL for whether a model is of a class. It is 0 where there is no model.
  func test(_ row: Row, isKindOf modelClass: _ModelClass) throws -> String {
    let table: Table = try catalog.place(of: row.modelClass).table
    guard modelClass.root === table.root else { throw Untranslatable() }
    return "coalesce(\(try select(from: row) { table.condition(forKind: modelClass, alias: $0) ?? "1" }), 0)"
  }

  /// The `_id` that an identifier stands for, or a number that no row has.
  func row(of identifier: PersistentIdentifier, in row: Row) throws -> SQLValue {
    let place: Catalog.Place = try catalog.place(of: row.modelClass)
    let isHere: Bool =
      identifier.storeIdentifier == place.store.identifier && place.table.entity(named: identifier.entityName) != nil
    return .integer(isHere ? identifier.address?.row ?? 0 : 0)
  }

  /// - Parameter column: Gives the SQL for what is wanted, from the alias of the model's table.
  private func select(from row: Row, column: (String) -> String) throws -> String {
    if let alias: String = row.alias { return column(alias) }
    let alias: String = newAlias()
    let table: String = try catalog.place(of: row.modelClass).table.name
    return "(SELECT \(column(alias)) FROM \(table) \(alias) WHERE \(alias)._id = \(row.id))"
  }

  private func members(of owner: Row, by property: Property) throws -> Members {
    guard let target: _ModelClass = property.target else { throw Untranslatable() }
    let table: Table = try catalog.place(of: target).table
    let alias: String = newAlias()
    var source: String = "\(table.name) \(alias) "
    if property.storage == .inverseColumn, let inverse: Property = property.inverse {
      source += "WHERE \(alias).\(quoted(inverse.name)) = \(owner.id)"
      if let kind: String = table.condition(forKind: target, alias: alias) { source += " AND " + kind }
    } else {
      let links: String = try catalog.place(of: property.owner).table.layout.linkTable(property.name)
      source += "JOIN \(links) l\(alias) ON l\(alias).member = \(alias)._id WHERE l\(alias).owner = \(owner.id)"
    }
    return Members(member: Row(modelClass: target, alias: alias), source: source)
  }

  private func newAlias() -> String {
    aliasCount += 1
    return "t\(aliasCount)"
  }

  private static func constantValue<Expression: PredicateExpression>(of expression: Expression) -> Any? {
    do {
      return .some(try expression.evaluate(PredicateBindings()))
    } catch {
      return nil
    }
  }
}

/// `&&`.
protocol Conjunctive {
  var operands: [any PredicateExpression] { get }
}

/// `==`.
protocol Equating {
  /// The attribute of the fetched model that it compares with a constant, if it does.
  func equality(with translator: Translator) throws -> (property: Property, value: SQLValue)?
}
