import TrellisCore
import TrellisGraph

/// A list's selection binding, whatever its type.
struct ListSelection {
  /// The selection at one moment, without a copy of it.
  struct Snapshot {
    let contains: (AnyHashable) -> Bool
    let isEmpty: Bool
    /// Changes when the selection does.
    let value: AnyHashable
  }

  let allowsMany: Bool
  let type: any Hashable.Type
  let snapshot: () -> Snapshot
  let get: () -> Set<AnyHashable>
  /// A selection that cannot be empty ignores an empty list of tags.
  let set: ([AnyHashable]) -> Void
  /// The closures are made anew each time, so this is what is compared.
  private let binding: any DynamicProperty

  init<Value: Hashable>(many binding: Binding<Set<Value>>) {
    self.init(binding, allowsMany: true, get: { binding.wrappedValue }, set: { binding.wrappedValue = Set($0) })
  }

  init<Value: Hashable>(optional binding: Binding<Value?>) {
    self.init(
      binding, allowsMany: false, get: { binding.wrappedValue.map { [$0] } ?? [] },
      set: { binding.wrappedValue = $0.first })
  }

  init<Value: Hashable>(required binding: Binding<Value>) {
    self.init(
      binding, allowsMany: false, get: { [binding.wrappedValue] },
      set: { if let new = $0.first { binding.wrappedValue = new } })
  }

  private init<Value: Hashable>(
    _ binding: some DynamicProperty, allowsMany: Bool, get: @escaping () -> Set<Value>, set: @escaping ([Value]) -> Void
  ) {
    self.binding = binding
    self.allowsMany = allowsMany
    type = Value.self
    snapshot = {
      let values: Set<Value> = get()
      return Snapshot(
        contains: { ($0.base as? Value).map(values.contains) ?? false }, isEmpty: values.isEmpty,
        value: Boxed(values: values))
    }
    self.get = { Set(get().map { AnyHashable($0) }) }
    self.set = { set($0.compactMap { $0.base as? Value }) }
  }

  /// The selected value, if there is just one.
  var only: AnyHashable? {
    let values: Set<AnyHashable> = get()
    return values.count == 1 ? values.first : nil
  }

  /// A row's tag of the selection's type. Call it from a rule.
  @MainActor
  func tag(of member: RowMember, link: RowLink?) -> AnyHashable? {
    type.tag(of: member, link: link)
  }
}

extension ListSelection: SelfComparing {
  func isSame(as other: ListSelection) -> Bool {
    allowsMany == other.allowsMany && type == other.type && ComparisonPlan.areSame(binding, other.binding)
  }
}

/// `AnyHashable` would convert each member of a bare set to compare it.
private struct Boxed<Value: Hashable>: Hashable {
  let values: Set<Value>
}

extension Hashable {
  @MainActor
  fileprivate static func tag(of member: RowMember, link: RowLink?) -> AnyHashable? {
    let tag: Self? = link?.value.flatMap { $0.base as? Self } ?? member.tag(as: Self.self)
    return tag.map { AnyHashable($0) }
  }
}
