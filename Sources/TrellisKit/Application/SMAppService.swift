import Foundation

/// Starts an app at login, on a Mac. Here it is never registered.
public final class SMAppService: Sendable {
  public enum Status: Sendable {
    case notRegistered, enabled, requiresApproval, notFound
  }

  public static let mainApp: SMAppService = SMAppService()

  public var status: Status { .notRegistered }

  /// Always throws.
  public func register() throws {
    let reason: String = "To start the app at login, add it to the desktop's startup applications."
    throw CocoaError(.featureUnsupported, userInfo: [NSLocalizedDescriptionKey: reason])
  }

  /// Always throws, as on a Mac for a service that is not registered.
  public func unregister() throws { throw CocoaError(.featureUnsupported) }
}
