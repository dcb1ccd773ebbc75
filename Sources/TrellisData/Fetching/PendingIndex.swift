/// Finds unsaved models by the value of a property.
///
/// An import often asks, for each record, whether it is there already. Without this, each such fetch would look at
/// all that had been inserted before it. A property is indexed from the first time that it is asked about.
struct PendingIndex {
  private struct Column {
    /// A model stays under the values that it has had. The predicate is evaluated anyway.
    var instances: [SQLValue: [Instance]] = [:]
    /// How many of the session's pending models have been added.
    var count: Int = 0
  }

  private var columns: [Property: Column] = [:]
  private var serials: [Int64: Instance] = [:]
  private var serialCount: Int = 0

  /// Has at least every one of `pending` whose attribute has the value. One may come twice.
  mutating func candidates(whose property: Property, is value: SQLValue, in pending: [Instance]) -> [Instance] {
    for instance in pending.dropFirst(columns[property, default: Column()].count) { add(instance, to: property) }
    columns[property, default: Column()].count = pending.count
    return columns[property]?.instances[value] ?? []
  }

  mutating func noteEdit(of property: Property, in instance: Instance) {
    if !columns.isEmpty, columns[property] != nil { add(instance, to: property) }
  }

  mutating func instance(serial: Int64, in pending: [Instance]) -> Instance? {
    for instance in pending.dropFirst(serialCount) { serials[instance.state.serial] = instance }
    serialCount = pending.count
    return serials[serial]
  }

  private mutating func add(_ instance: Instance, to property: Property) {
    guard instance.modelClass.isKind(of: property.owner), let value: SQLValue = try? instance.storedValue(of: property)
    else { return }
    columns[property, default: Column()].instances[value, default: []].append(instance)
  }
}
