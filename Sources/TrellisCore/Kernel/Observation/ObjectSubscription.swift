import TrellisCombine
import TrellisGraph

/// Makes one view's body run when an `ObservableObject` says that it will change.
@MainActor
final class ObjectSubscription<Object: ObservableObject> {
  private(set) var object: Object? = nil
  private let signal: StateLocation<Int>
  private var cancellables: [AnyCancellable] = []

  init(name: String, at site: PropertySite) {
    signal = StateLocation(0, name: name, at: site)
  }

  /// Call from the body's rule.
  func observe(_ object: Object) {
    if object !== self.object {
      self.object = object
      cancellables = Self.subscribe(signal, to: object)
    }
    _ = signal.value
  }

  /// Objects may change on any thread, so the closure must not be formed on the main actor.
  private nonisolated static func subscribe(_ signal: StateLocation<Int>, to object: Object) -> [AnyCancellable] {
    let publisher: Object.ObjectWillChangePublisher = object.objectWillChange
    let echo: ChangeEcho = ChangeEcho(signal)
    let announcements: AnyCancellable = publisher.sink { _ in
      signal.modify(transaction: .current, notes: signal.notes(for: .announcement(of: Object.self))) { $0 &+ 1 }
      if BackgroundWrite.isOffMainActor, BackgroundWrite.current?.onStore(echo.send) != true { echo.sendLater() }
    }
    let stores: AnyCancellable? = (publisher as? ObservableObjectPublisher)?.backgroundStores.sink { echo.send() }
    return [announcements] + (stores.map { [$0] } ?? [])
  }

  /// Finds the subscription in a property's storage, or puts one there.
  static func kept(in storage: inout AnyObject?, name: String, at site: PropertySite) -> ObjectSubscription {
    let subscription: ObjectSubscription = storage as? ObjectSubscription ?? ObjectSubscription(name: name, at: site)
    storage = subscription
    return subscription
  }
}

extension ObjectSubscription: PropertyStorage {
  var dependency: AnyAttribute? { signal.dependency }
}
