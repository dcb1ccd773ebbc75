import TrellisGraph

/// The binding of a built-in control. The control's body runs when the value changes, and a new binding to an equal
/// value is only stored.
@propertyWrapper
package struct ControlBinding<Value> {
  private var binding: Binding<Value>
  /// Only for being compared.
  private var shown: Value? = .none

  package init(_ binding: Binding<Value>) {
    self.binding = binding
  }

  package var wrappedValue: Value {
    get { binding.wrappedValue }
    nonmutating set { binding.wrappedValue = newValue }
  }

  /// One binding for the life of the control, which leads wherever the latest does.
  package var projectedValue: Binding<Value> { binding }
}

extension ControlBinding: PlacedProperty {
  mutating func place(storage: inout AnyObject?, at site: PlacementSite) {
    let location: Location<Value> = binding.location
    // Such a binding is the same each time, and changes only with its value.
    if location.backing == .graph, !location.isPart { return }
    let relay: RelayLocation<Value> = storage as? RelayLocation<Value> ?? RelayLocation(location, at: site)
    storage = relay
    shown = .some(relay.read(location))
    binding.location = relay
  }
}

@MainActor private let objectHabit: Observer.Habit = Observer.Habit()
@MainActor private let otherHabit: Observer.Habit = Observer.Habit()

/// Passes everything on to the latest of a control's bindings. In a rule, it gives the value that the control read.
private final class RelayLocation<Value>: Location<Value> {
  /// A style can give the binding to any thread.
  private let base: Locked<Location<Value>>
  private let attribute: AnyAttribute
  private weak var view: ViewInstance?
  private let invalidate: @Sendable () -> Void
  /// Only rules touch these.
  private var shown: Value? = .none
  private var observer: Observer

  @MainActor
  init(_ base: Location<Value>, at site: PlacementSite) {
    self.base = Locked(base)
    attribute = site.attribute
    view = site.view
    invalidate = Observer.invalidation(of: attribute, in: site.view)
    observer = Observer(habit: base.backing == .object ? objectHabit : otherHabit)
  }

  private var latest: Location<Value> { base.withValue { $0 } }

  /// Takes a new binding and reads it, in the rule of `attribute`.
  @MainActor
  func read(_ location: Location<Value>) -> Value {
    _ = base.withValue { exchange(&$0, with: location) }
    guard let view else { return location.value }
    if view.services.tracer != nil { location.trace(for: BindingHolder(property: "value", view: view)) }
    let value: Value = observer.track(for: attribute, in: view) { location.value }
    shown = .some(value)
    return value
  }

  override var value: Value {
    guard attribute.isInUpdatingGraph else { return latest.value }
    attribute.track()
    return shown ?? latest.value
  }

  override var backing: Backing { .graph }
  override var route: Route { latest.route }

  override func set(_ value: Value, transaction: Transaction) {
    let location: Location<Value> = latest
    location.set(value, transaction: transaction)
    // Nothing may announce the change, and the control should still show what its binding now gives.
    if location.backing != .graph { withTransaction(transaction, invalidate) }
  }
}
