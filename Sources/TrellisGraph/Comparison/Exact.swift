import Observation

/// A value that counts as the same as another only if no code could tell them apart.
///
/// The automatic comparison trusts `==`, which may look only at an id, and takes an object to be the same though it may
/// have changed inside. This is for skipping work that would otherwise be done in any case.
package struct Exact<Value> {
  package let value: Value

  package init(_ value: Value) {
    self.value = value
  }
}

extension Exact: SelfComparing {
  package func isSame(as other: Exact<Value>) -> Bool {
    ComparisonPlan.exact(Value.self)?.compare(value, other.value, depth: 0) ?? .different != .different
  }
}

extension ComparisonPlan {
  private static let exactPlans: Locked<[ObjectIdentifier: ComparisonPlan?]> = Locked([:])

  /// `nil` if a value of the type may lead to something that changes unseen.
  fileprivate static func exact(_ type: Any.Type) -> ComparisonPlan? {
    if let known: ComparisonPlan? = exactPlans.withValue({ $0[ObjectIdentifier(type)] }) { return known }
    var seen: Set<ObjectIdentifier> = []
    let plan: ComparisonPlan? = holdsOnlyValues(type, seen: &seen) ? identical(type) : nil
    exactPlans.withValue { $0[ObjectIdentifier(type)] = .some(plan) }
    return plan
  }

  /// Compares bytes, but for padding. A collection that has not been changed still has the same storage.
  private static func identical(_ type: Any.Type) -> ComparisonPlan {
    func open<Value>(_ type: Value.Type) -> ComparisonPlan {
      if let type = Conformances.cast(type, to: (any OptionalType.Type).self) { return type.plan(comparing: identical) }
      return [.structure, .tuple].contains(TypeKind(of: type))
        ? fields(of: type, comparing: identical) : bytes(count: MemoryLayout<Value>.size)
    }
    return _openExistential(type, do: open)
  }

  private static func holdsOnlyValues(_ type: Any.Type, seen: inout Set<ObjectIdentifier>) -> Bool {
    func isTrivial<Value>(_ type: Value.Type) -> Bool { _isPOD(type) }
    guard !_openExistential(type, do: isTrivial), seen.insert(ObjectIdentifier(type)).inserted else { return true }
    // Whoever reads an observable object follows it anyway.
    if type is AnyClass { return type is any Observable.Type }
    if let container = Conformances.cast(type, to: (any ValueContainer.Type).self) {
      return container.contentTypes.allSatisfy { holdsOnlyValues($0, seen: &seen) }
    }
    guard [.structure, .tuple].contains(TypeKind(of: type)) else { return false }
    if isLibraryValue(type) { return true }
    let fields: [StoredField] = StoredField.all(in: type)
    return !fields.isEmpty && fields.allSatisfy { $0.isStrong && holdsOnlyValues($0.type, seen: &seen) }
  }

  /// Such as a string, a URL or a colour, which keep objects inside that never change once they are shared.
  private static func isLibraryValue(_ type: Any.Type) -> Bool {
    let name: String = _typeName(type)
    let module: Substring = name.prefix { $0 != "." }
    return ["Swift", "Foundation", "FoundationEssentials", "TrellisCore"].contains(module) && !name.contains("<")
      && type != AnyHashable.self && Conformances.includes(type, (any Equatable.Type).self)
  }
}

private protocol ValueContainer {
  static var contentTypes: [Any.Type] { get }
}

extension Optional: ValueContainer {
  fileprivate static var contentTypes: [Any.Type] { [Wrapped.self] }
}

extension Array: ValueContainer {
  fileprivate static var contentTypes: [Any.Type] { [Element.self] }
}

extension Set: ValueContainer {
  fileprivate static var contentTypes: [Any.Type] { [Element.self] }
}

extension Dictionary: ValueContainer {
  fileprivate static var contentTypes: [Any.Type] { [Key.self, Value.self] }
}
