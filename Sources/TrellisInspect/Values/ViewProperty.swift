import TrellisCore
import TrellisGraph

/// One stored property of a view, or of a wrapper inside it.
struct ViewProperty {
  let name: String
  /// `nil` for a plain property.
  let wrapper: PropertyWrapperKind?
  let contents: PropertyContents
  /// The type around the property that is not a `DynamicProperty`, and so keeps it from being installed.
  let obstacle: Any.Type?

  /// What the property holds now, if that can be read safely.
  var value: Any? {
    switch contents {
    case .state(let initial, let current, _): current ?? initial
    case .unreadable: nil
    case .value(let value): value
    }
  }

  /// Describes the value. That of a binding is known only if the body has read it.
  func text(among dependencies: [PropertyDependency]) -> String? {
    (value ?? dependencies.first { $0.name == name }?.attribute?.storedValue).map { ValueSample($0).text }
  }

  @MainActor
  static func all(in view: Any) -> [ViewProperty] { all(in: view, prefix: "", obstacle: nil) }

  @MainActor
  private static func all(in owner: Any, prefix: String, obstacle: Any.Type?) -> [ViewProperty] {
    Mirror(reflecting: owner).children.flatMap { label, value -> [ViewProperty] in
      let name: String = prefix + (label ?? "").trimmingPrefix("_")
      let type: Any.Type = type(of: value)
      if let wrapper = (type as? any InspectedProperty.Type)?.wrapper, let property = value as? any InspectedProperty {
        // A binding works without being installed.
        let obstacle: Any.Type? = wrapper == .binding ? nil : obstacle
        return [ViewProperty(name: name, wrapper: wrapper, contents: property.contents, obstacle: obstacle)]
      }
      let isUsersStruct: Bool = TypeKind(of: type) == .structure && !TypeFacts.of(type).isLibrary
      if type is any DynamicProperty.Type {
        return isUsersStruct ? all(in: value, prefix: name + ".", obstacle: obstacle) : []
      }
      let isView: Bool = type is any View.Type || type is any ViewModifier.Type
      let strays: [ViewProperty] =
        isUsersStruct && !isView
        ? all(in: value, prefix: name + ".", obstacle: obstacle ?? type).filter { $0.obstacle != nil } : []
      guard obstacle == nil, strays.isEmpty else { return strays }
      return [ViewProperty(name: name, wrapper: nil, contents: .value(value), obstacle: nil)]
    }
  }
}
