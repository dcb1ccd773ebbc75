import Observation
import TrellisCombine
import TrellisCore

/// Observes an object that the focused view, or its window, offers.
@MainActor @preconcurrency @propertyWrapper
public struct FocusedObject<ObjectType: ObservableObject>: DynamicProperty {
  @FocusedValue(\.[Slot<Sighting<ObjectType>>()]) private var sighting: Sighting<ObjectType>?

  public init() {}

  public var wrappedValue: ObjectType? { sighting?.object }
  /// Bindings to the object's properties.
  public var projectedValue: ObservedObject<ObjectType>.Wrapper? {
    wrappedValue.map { ObservedObject(wrappedValue: $0).projectedValue }
  }
}

extension FocusedValue where Value: AnyObject & Observable {
  /// Reads the object of a type that the focused view, or its window, offers.
  public init(_ objectType: Value.Type) {
    self.init(\.[Slot<Value>()])
  }
}

extension View {
  /// Offers an object to the window's commands while the focus is in this view.
  nonisolated public func focusedValue<Value: AnyObject & Observable>(_ object: Value?) -> some View {
    focusedValue(\.[Slot<Value>()], object)
  }

  /// Offers an object to the window's commands while this view is on show.
  nonisolated public func focusedSceneValue<Value: AnyObject & Observable>(_ object: Value?) -> some View {
    focusedSceneValue(\.[Slot<Value>()], object)
  }

  /// Offers an object to the window's commands while the focus is in this view.
  public func focusedObject(_ object: some ObservableObject) -> some View {
    modifier(ObjectOffering(object: object, needsFocus: true))
  }

  /// Offers an object to the window's commands while this view is on show.
  public func focusedSceneObject(_ object: some ObservableObject) -> some View {
    modifier(ObjectOffering(object: object, needsFocus: false))
  }

  /// Offers an object, if there is one, to the window's commands while the focus is in this view.
  public func focusedObject<Object: ObservableObject>(_ object: Object?) -> some View {
    modifier(OptionalOffering(holder: Relay(object), needsFocus: true))
  }

  /// Offers an object, if there is one, to the window's commands while this view is on show.
  public func focusedSceneObject<Object: ObservableObject>(_ object: Object?) -> some View {
    modifier(OptionalOffering(holder: Relay(object), needsFocus: false))
  }
}

/// The key for the value of a type.
private struct Slot<Value>: FocusedValueKey, Hashable {}

extension FocusedValues {
  fileprivate subscript<Value>(slot: Slot<Value>) -> Value? {
    get { self[Slot<Value>.self] }
    set { self[Slot<Value>.self] = newValue }
  }
}

/// There is a new one after each change of the object, which is what makes its readers run.
private final class Sighting<Object> {
  let object: Object

  init(_ object: Object) {
    self.object = object
  }
}

private struct ObjectOffering<Object: ObservableObject>: ViewModifier, BuiltInView {
  @ObservedObject var object: Object
  let needsFocus: Bool

  func body(content: Content) -> some View {
    content.modifier(Offering(offer: Offer(\.[Slot<Sighting<Object>>()], Sighting(object), needsFocus: needsFocus)))
  }
}

/// Passes on the changes of an object that may be absent, so that the view keeps its state when one comes or goes.
private final class Relay<Object: ObservableObject>: ObservableObject {
  let object: Object?
  let objectWillChange: AnyPublisher<Void, Never>

  init(_ object: Object?) {
    self.object = object
    objectWillChange = object?.objectWillChange.map { _ in }.eraseToAnyPublisher() ?? Empty().eraseToAnyPublisher()
  }
}

private struct OptionalOffering<Object: ObservableObject>: ViewModifier, BuiltInView {
  @ObservedObject var holder: Relay<Object>
  let needsFocus: Bool

  func body(content: Content) -> some View {
    let offer: Offer? = holder.object.map { Offer(\.[Slot<Sighting<Object>>()], Sighting($0), needsFocus: needsFocus) }
    content.modifier(Offering(offer: offer))
  }
}
