/// What the store has, or will come to have. It never gives an element.
public struct StoreSequence<Element: Sendable>: AsyncSequence, Sendable {
  private let waits: Bool

  /// It ends at once.
  static var none: Self { Self(waits: false) }
  /// It ends when its task is cancelled, as a stream of news does. One that ended at once would spin an app's loop.
  static var waiting: Self { Self(waits: true) }

  public func makeAsyncIterator() -> AsyncStream<Element>.Iterator {
    AsyncStream<Element> { if !waits { $0.finish() } }.makeAsyncIterator()
  }
}
