import Foundation
import TrellisCore

/// Things that an app tells assistive software of its own accord.
public enum AccessibilityNotification {
  /// A message to be read out.
  public struct Announcement: Sendable {
    private let message: String

    public init(_ announcement: String) {
      message = announcement
    }

    @_disfavoredOverload
    public init(_ announcement: AttributedString) {
      message = String(announcement.characters)
    }

    /// Sends it to the window that is running the caller.
    @MainActor @preconcurrency
    public func post() { CurrentHost.link?.services.map(Announcements.of)?.add(message) }
  }
}

/// The latest messages of one host.
@MainActor
package final class Announcements {
  private static let limit: Int = 100

  package private(set) var messages: [String] = []
  /// Hears each as it is posted.
  package var listener: (String) -> Void = { _ in }

  package static func of(_ services: ViewServices) -> Announcements { services.service(madeBy: Announcements.init) }

  fileprivate func add(_ message: String) {
    messages = messages.suffix(Self.limit - 1) + [message]
    listener(message)
  }
}
