/// Joins a class and its subclasses to the table that stores them.
final class Table: Hashable, Sendable {
  let root: _ModelClass
  let layout: TableLayout
  /// The root's comes first.
  let entities: [Entity]
  /// Quoted.
  let name: String
  /// The start of a query for whole models, in which the table is `t0`. It gives the `_id`, any `_class`, and then the
  /// columns that the entities' fields name.
  let select: String

  /// - Parameter classes: A class with no superclass, and then its descendants.
  init(_ classes: [_ModelClass]) throws {
    let layout: TableLayout = try TableLayout(classes)
    var selection: [String] = ["_id"] + (classes.count > 1 ? ["_class"] : [])
    root = classes[0]
    name = quoted(layout.name)
    entities = try classes.map { try Entity($0, layout: layout, selection: &selection) }
    select = "SELECT \(selection.map { "t0." + $0 }.joined(separator: ", ")) FROM \(name) t0"
    self.layout = layout
  }

  /// Makes a table for each class that has no superclass.
  static func all(for classes: [_ModelClass]) throws -> [Table] {
    if let same = Dictionary(grouping: classes, by: { $0.name.lowercased() }).values.first(where: { $0.count > 1 }) {
      let names: [String] = same.map { String(reflecting: $0.type) }.sorted()
      throw SwiftDataError(
        .loadIssueModelContainer, "Two models of one schema have the same name: \(names[0]) and \(names[1]).")
    }
    return try classes.filter { $0.superclass == nil }.map { root in
      try Table([root] + classes.filter { $0 !== root && $0.root === root })
    }
  }

  func entity(named name: String) -> Entity? { entities.first { $0.modelClass.name == name } }

  /// The entity of the row that a statement has selected.
  func entity(of row: Statement) -> Entity? {
    entities.count == 1 ? entities[0] : row[1].text.flatMap(entity(named:))
  }

  /// The condition that a row is of a class or its descendants. `nil` if all are.
  func condition(forKind modelClass: _ModelClass, alias: String) -> String? {
    guard modelClass !== root else { return nil }
    let names: [String] = entities.map(\.modelClass).filter { $0.isKind(of: modelClass) }.map { literal($0.name) }
    return "\(alias)._class IN (\(names.joined(separator: ", ")))"
  }

  static func == (first: Table, second: Table) -> Bool { first === second }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// How the models of one class are read and written.
final class Entity: Sendable {
  /// A property that has a column in the model's own row.
  struct Field {
    let property: Property
    /// Its place in the table's `select`. `nil` if it is read only when it is used.
    let column: Int?
    /// Whether a position follows its value, among a statement's parameters.
    let isOrdered: Bool
  }

  /// How one slot is filled. It holds no references, so a fetch can copy it for nothing.
  enum Source {
    case none
    case field(Int)
    case column(Int, CommonType, field: Int)
  }

  let modelClass: _ModelClass
  let fields: [Field]
  /// One for each slot.
  let sources: [Source]
  /// Its parameters are the `_id`, and then those of each field.
  let insert: String
  /// The unique groups that the class itself declares.
  let constraints: [[Property]]
  private let layout: TableLayout

  fileprivate init(_ modelClass: _ModelClass, layout: TableLayout, selection: inout [String]) throws {
    self.modelClass = modelClass
    self.layout = layout
    constraints = try modelClass.columns(at: modelClass.uniqueKeyPaths, for: "unique")
    fields = modelClass.properties.filter { !$0.isEphemeral && !$0.isToMany }.map { property in
      let name: String = quoted(property.name)
      if !property.isDeferred, !selection.contains(name) { selection.append(name) }
      return Field(
        property: property, column: property.isDeferred ? nil : selection.firstIndex(of: name),
        isOrdered: property.relationship != nil && property.storage == .orderedColumn)
    }
    sources = modelClass.properties.map { [fields] property in
      guard let index: Int = fields.firstIndex(where: { $0.property === property }) else { return .none }
      guard let column: Int = fields[index].column, let type = CommonType(property.declaration.valueType) else {
        return .field(index)
      }
      return .column(column, type, field: index)
    }
    var assignments: [(column: String, value: String)] = [("_id", "?1")]
    if !layout.subclasses.isEmpty { assignments.append(("_class", literal(modelClass.name))) }
    assignments += Self.assignments(to: fields, in: layout)
    insert =
      "INSERT INTO \(quoted(layout.name)) (\(assignments.map(\.column).joined(separator: ", "))) "
      + "VALUES (\(assignments.map(\.value).joined(separator: ", ")))"
  }

  /// Its parameters are the `_id`, and then those of each field.
  func update(_ fields: [Field]) -> String {
    let assignments: [String] = Self.assignments(to: fields, in: layout).map { "\($0.column) = \($0.value)" }
    return "UPDATE \(quoted(layout.name)) SET \(assignments.joined(separator: ", ")) WHERE _id = ?1"
  }

  private static func assignments(to fields: [Field], in layout: TableLayout) -> [(column: String, value: String)] {
    var count: Int = 1
    func parameter() -> String {
      count += 1
      return "?\(count)"
    }
    return fields.flatMap { field in
      layout.assignments(to: field.property.name, of: parameter())
        + (field.isOrdered ? [(TableLayout.positionColumn(field.property.name), parameter())] : [])
    }
  }
}
