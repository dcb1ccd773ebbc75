/// A source of values over time, which may end by finishing or failing.
public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  /// Gives `subscriber` a subscription, and then as many values as it asks for.
  func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input
}

extension Publisher {
  /// Attaches a subscriber.
  public func subscribe<S: Subscriber>(_ subscriber: S) where Failure == S.Failure, Output == S.Input {
    let trampoline: Trampoline = .current
    guard trampoline.enter() else { return trampoline.putOff { subscribe(subscriber) } }
    receive(subscriber: subscriber)
    trampoline.leave()
  }
}

/// The publishers that operators return.
public enum Publishers {}
