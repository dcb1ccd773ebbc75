/// An object that announces each change before it makes it.
public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  /// Sends before the object changes. By default, it does so before any `@Published` property is set.
  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher {
    PublishedFields.of(type(of: self)).publisher(in: self) ?? PublisherTable.publisher(for: self)
  }
}

/// The default publisher of an observable object.
public final class ObservableObjectPublisher: Publisher {
  public typealias Output = Void
  public typealias Failure = Never

  let broadcaster: Broadcaster<Void, Never> = Broadcaster()
  /// Sends after each write from off the main actor, for a view that subscribed too late to hear it announced.
  package let backgroundStores: PassthroughSubject<Void, Never> = PassthroughSubject()
  /// Set if the publisher is in `PublisherTable`.
  private let tableKey: ObjectIdentifier?

  /// Creates a publisher with no subscribers.
  public init() {
    tableKey = nil
  }

  init(tableKey: ObjectIdentifier) {
    self.tableKey = tableKey
  }

  deinit {
    if let tableKey { PublisherTable.removeDeadEntry(for: tableKey) }
  }

  public func receive<S: Subscriber>(subscriber: S) where S.Failure == Never, S.Input == Void {
    // As with Apple's, no change is missed for want of demand.
    broadcaster.add(subscriber, keeping: self, ignoresDemand: true)
  }

  /// Tells the subscribers that the object is about to change.
  public func send() { broadcaster.send(()) }
}
