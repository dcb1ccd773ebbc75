// Finds what a property is called in a stored table. Apps state a rename long after it has been made, and may give the
// old name to a new property, so the names alone do not tell.
extension TableLayout {
  /// The name under which this table may have a property's values. `nil` if that name's values go to another property.
  func formerName(of property: Property, in modelClass: _ModelClass) -> String? {
    let renames: [Rename] = pendingRenames(in: modelClass)
    if let own: Rename = renames.first(where: { $0.name == property.name }) { return own.originalName }
    return renames.contains { $0.originalName == property.name } ? nil : property.name
  }

  /// The renames that a class states, and that have yet to be made in this table.
  func pendingRenames(in modelClass: _ModelClass) -> [Rename] {
    let unmade: [Rename] = modelClass.properties.compactMap(Rename.init).filter {
      !renames.contains($0) && has($0.originalName, in: modelClass)
    }
    return unmade.filter { rename in
      // Where both names are in use before and after, each keeps its values, unless they change places.
      !has(rename.name, in: modelClass) || unmade.contains { $0.originalName == rename.name }
        || !modelClass.properties.contains { $0.name == rename.originalName }
    }
  }

  func attribute(named name: String, in modelClass: _ModelClass) -> Attribute? {
    attributes.first { $0.name == name && isClass(modelClass.name, kindOf: $0.entity) }
  }

  func hasRelationship(named name: String, in modelClass: _ModelClass) -> Bool {
    relationships.contains { $0.name == name && isClass(modelClass.name, kindOf: $0.entity) }
  }

  /// A property may have moved to or from a superclass as it was renamed.
  private func has(_ name: String, in modelClass: _ModelClass) -> Bool {
    let owners: [String] =
      attributes.filter { $0.name == name }.map(\.entity) + relationships.filter { $0.name == name }.map(\.entity)
    return owners.contains { isClass(modelClass.name, kindOf: $0) || isClass($0, kindOf: modelClass.name) }
  }
}

extension TableLayout.Rename {
  init?(_ property: Property) {
    guard let original: String = property.originalName, original != property.name else { return nil }
    self.init(name: property.name, originalName: original)
  }
}
