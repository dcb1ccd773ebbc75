import TrellisGraph

/// Where the dynamic properties of a type are, found once by reflection.
///
/// The pointer work is sound because each entry is made from one field's offset and type, as the runtime reports them,
/// and is applied only to a value of `Owner` to which the caller has access.
@MainActor
struct DynamicProperties<Owner> {
  private var installed: [Installed] = []
  /// A wrapper's comes after those of the wrappers inside it.
  private var updates: [(UnsafeMutableRawPointer) -> Void] = []
  private var placements: [(UnsafeMutableRawPointer) -> Void] = []
  private var strays: [Stray] = []

  init() {
    addFields(of: Owner.self, at: 0, path: [], obstacle: nil)
  }

  var isEmpty: Bool { installed.isEmpty }
  /// Whether the body needs nothing done to its owner before it runs.
  var isInert: Bool { isEmpty && updates.isEmpty }

  func keepsakes(from storage: [AnyObject?]) -> [AnyObject?] {
    zip(installed, storage).map { $0.keepsake($1) }
  }

  func makeStorage() -> [AnyObject?] {
    installed.emptyStorage
  }

  /// The attribute whose changes make the body run.
  func attribute(for owner: Field<Owner>, in subgraph: Subgraph) -> Attribute<Owner> {
    guard !placements.isEmpty else { return owner.attribute(in: subgraph) }
    return subgraph.rule { [placements] in
      var value: Owner = owner.evaluate()
      withUnsafeMutablePointer(to: &value) { base in for place in placements { place(base) } }
      return value
    }
  }

  func install(in owner: inout Owner, storage: inout [AnyObject?], at site: PropertySite) {
    if !installed.isEmpty {
      withUnsafeMutablePointer(to: &owner) { installed.install(at: $0, storage: &storage, site: site) }
    }
  }

  /// Calls each custom property's `update()`.
  func update(_ owner: inout Owner) {
    guard !updates.isEmpty else { return }
    withUnsafeMutablePointer(to: &owner) { base in
      for update in updates { update(base) }
    }
  }

  func dependencies(of owner: Owner, storage: [AnyObject?], at site: PropertySite) -> [PropertyDependency] {
    withUnsafePointer(to: owner) { base in
      zip(installed, storage).map {
        PropertyDependency(
          storedName: $0.storedName, name: $0.name, type: $0.type, attribute: $0.dependency(base, $1, site))
      }
    }
  }

  func reportStrays(in owner: Owner, at site: PropertySite) {
    for stray in strays {
      site.instance.report(
        "\(displayName(of: Owner.self)).\(stray.name) is a State inside \(displayName(of: stray.wrapper)), "
          + "which is not a DynamicProperty, so it is never attached and writes to it are lost.",
        hint: "Make \(displayName(of: stray.wrapper)) conform to DynamicProperty.")
      // That says it all.
      site.instance.services.silence(withUnsafePointer(to: owner) { stray.declaration($0) }.lostWrite)
    }
  }

  /// - Parameter obstacle: The outermost type on the way here that is not a dynamic property.
  private mutating func addFields(of type: Any.Type, at base: Int, path: [String], obstacle: Any.Type?) {
    guard TypeKind(of: type) == .structure else { return }
    for field in StoredField.all(in: type) where field.isStrong {
      // Asking about a protocol searches the runtime's tables, which is wasted on the types that most fields have.
      guard !commonTypes.contains(where: { $0 == field.type }) else { continue }
      let (offset, path): (Int, [String]) = (base + field.offset, path + [field.name])
      if let type = field.type as? any InstalledProperty.Type {
        if obstacle == nil { addInstallation(of: type, at: offset, path: path) }
        if let obstacle, let type = type as? any DeclaredProperty.Type {
          addStray(type, at: offset, path: path, in: obstacle)
        }
      } else if let type = field.type as? any DynamicProperty.Type {
        addFields(of: type, at: offset, path: path, obstacle: obstacle)
        if obstacle == nil { addUpdate(of: type, at: offset) }
      } else if !(field.type is any View.Type || field.type is any ViewModifier.Type || field.type is any Scene.Type) {
        addFields(of: field.type, at: offset, path: path, obstacle: obstacle ?? field.type)
      }
    }
  }

  /// The compiler stores a wrapped property under its name with an underscore before it.
  private static func name(of path: [String]) -> String {
    path.map { $0.hasPrefix("_") ? String($0.dropFirst()) : $0 }.joined(separator: ".")
  }

  private mutating func addInstallation<Property: InstalledProperty>(
    of type: Property.Type, at offset: Int, path: [String]
  ) {
    let name: String = Self.name(of: path)
    if let type = type as? any InitialOnlyProperty.Type { addPlacement(of: type, at: offset) }
    installed.append(
      Installed(storedName: path[0], name: name, type: type, keepsake: { Property.keepsake(from: $0) }) {
        base, storage, site in
        (base + offset).assumingMemoryBound(to: type).pointee.install(storage: &storage, name: name, at: site)
      } dependency: { base, storage, site in
        (base + offset).assumingMemoryBound(to: type).pointee.dependency(storage: storage, at: site)
      })
  }

  private mutating func addPlacement<Property: InitialOnlyProperty>(of type: Property.Type, at offset: Int) {
    placements.append { ($0 + offset).assumingMemoryBound(to: type).pointee.markAsPlaced() }
  }

  private mutating func addUpdate<Property: DynamicProperty>(of type: Property.Type, at offset: Int) {
    updates.append { ($0 + offset).assumingMemoryBound(to: type).pointee.update() }
  }

  private mutating func addStray<Property: DeclaredProperty>(
    _ type: Property.Type, at offset: Int, path: [String], in wrapper: Any.Type
  ) {
    strays.append(
      Stray(name: Self.name(of: path), wrapper: wrapper) {
        ($0 + offset).assumingMemoryBound(to: type).pointee.declaration
      })
  }
}

private let commonTypes: [Any.Type] = [Int.self, Bool.self, Double.self, String.self]

private struct Installed {
  /// The view's own stored property that is, or contains, this one.
  let storedName: String
  let name: String
  let type: any InspectedProperty.Type
  let keepsake: (AnyObject?) -> AnyObject?
  let install: (UnsafeMutableRawPointer, inout AnyObject?, PropertySite) -> Void
  let dependency: (UnsafeRawPointer, AnyObject?, PropertySite) -> AnyAttribute?
}

/// A `State` that installation cannot reach.
private struct Stray {
  let name: String
  let wrapper: Any.Type
  let declaration: (UnsafeRawPointer) -> Declaration
}

extension [Installed] {
  fileprivate var emptyStorage: [AnyObject?] { [AnyObject?](repeating: nil, count: count) }

  fileprivate func install(at base: UnsafeMutableRawPointer, storage: inout [AnyObject?], site: PropertySite) {
    for index in indices { self[index].install(base, &storage[index], site) }
  }
}
