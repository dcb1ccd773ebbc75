import Foundation

/// A way of travelling.
public struct MKDirectionsTransportType: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let automobile: Self = Self(rawValue: 1)
  public static let walking: Self = Self(rawValue: 2)
  public static let transit: Self = Self(rawValue: 4)
  public static let cycling: Self = Self(rawValue: 8)
  public static let any: Self = Self(rawValue: 0x0FFF_FFFF)
}

/// A way from one place to another. None is ever found.
public final class MKRoute: NSObject, @unchecked Sendable {
  /// One instruction of a route.
  public final class Step: NSObject {
    public let instructions: String = ""
    public let distance: CLLocationDistance = 0
    public let polyline: MKPolyline = MKPolyline()
  }

  public let name: String = ""
  public let distance: CLLocationDistance = 0
  public let expectedTravelTime: TimeInterval = 0
  public let transportType: MKDirectionsTransportType = .any
  public let polyline: MKPolyline = MKPolyline()
  public let steps: [Step] = []
}

/// Looks for routes, and fails as it does offline.
public final class MKDirections: NSObject, Sendable {
  /// The ends of a journey.
  public final class Request: NSObject {
    public var source: MKMapItem? = nil
    public var destination: MKMapItem? = nil
    public var transportType: MKDirectionsTransportType = .any
    public var requestsAlternateRoutes: Bool = false
    public var departureDate: Date? = nil
    public var arrivalDate: Date? = nil
  }

  /// The routes that were found.
  public struct Response: Sendable {
    public let source: MKMapItem
    public let destination: MKMapItem
    public let routes: [MKRoute]
  }

  /// How long a journey takes.
  public struct ETAResponse: Sendable {
    public let expectedTravelTime: TimeInterval
    public let distance: CLLocationDistance
    public let expectedArrivalDate: Date
  }

  public init(request: Request) {}

  public func calculate() async throws -> Response { throw MKError.offline }
  public func calculateETA() async throws -> ETAResponse { throw MKError.offline }

  public func calculate(completionHandler: @escaping (Response?, (any Error)?) -> Void) {
    answerLater { completionHandler(nil, MKError.offline) }
  }

  public func calculateETA(completionHandler: @escaping (ETAResponse?, (any Error)?) -> Void) {
    answerLater { completionHandler(nil, MKError.offline) }
  }

  /// A request has failed by the time that it could be cancelled.
  public func cancel() {}
}
