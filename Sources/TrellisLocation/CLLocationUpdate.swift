import Foundation

/// A step in a stream of locations. The only one says that the app is denied.
public struct CLLocationUpdate: Sendable {
  /// How the user is travelling.
  public enum LiveConfiguration: Sendable {
    case `default`, automotiveNavigation, otherNavigation, fitness, airborne
  }

  public typealias Updates = AsyncThrowingStream<CLLocationUpdate, any Error>

  public var location: CLLocation? { nil }
  public var authorizationDenied: Bool { true }
  public var authorizationDeniedGlobally: Bool { true }
  public var locationUnavailable: Bool { true }
  public var authorizationRestricted: Bool { false }
  public var authorizationRequestInProgress: Bool { false }
  public var insufficientlyInUse: Bool { false }
  public var accuracyLimited: Bool { false }
  public var serviceSessionRequired: Bool { false }
  public var stationary: Bool { false }
  public var isStationary: Bool { false }

  public static func liveUpdates(_ configuration: LiveConfiguration = .default) -> Updates {
    Updates { continuation in
      continuation.yield(CLLocationUpdate())
      continuation.finish()
    }
  }
}
