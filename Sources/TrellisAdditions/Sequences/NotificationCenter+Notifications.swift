import Foundation

extension NotificationCenter {
  /// The notifications of one name, from when the sequence was made.
  public final class Notifications: AsyncSequence, @unchecked Sendable {
    /// A notification may hold anything, and whoever posts it decides whether that can be shared.
    fileprivate struct Parcel: @unchecked Sendable {
      let notification: Notification
    }

    public struct Iterator: AsyncIteratorProtocol {
      fileprivate let owner: Notifications
      fileprivate var parcels: AsyncStream<Parcel>.Iterator

      public mutating func next() async -> Notification? { await parcels.next()?.notification }

      public mutating func next(isolation actor: isolated (any Actor)?) async -> Notification? {
        await parcels.next(isolation: actor)?.notification
      }
    }

    private let center: NotificationCenter
    private let stream: AsyncStream<Parcel>
    private let observer: any NSObjectProtocol

    fileprivate init(center: NotificationCenter, name: Notification.Name, object: AnyObject?) {
      let (stream, continuation) = AsyncStream<Parcel>.makeStream(bufferingPolicy: .bufferingNewest(1000))
      self.center = center
      self.stream = stream
      observer = center.addObserver(forName: name, object: object, queue: nil) {
        continuation.yield(Parcel(notification: $0))
      }
    }

    deinit {
      center.removeObserver(observer as Any)
    }

    public func makeAsyncIterator() -> Iterator { Iterator(owner: self, parcels: stream.makeAsyncIterator()) }
  }

  /// Returns the notifications that are posted from now on.
  public func notifications(named name: Notification.Name, object: AnyObject? = nil) -> Notifications {
    Notifications(center: self, name: name, object: object)
  }
}
