import Foundation

public typealias CLGeocodeCompletionHandler = ([CLPlacemark]?, (any Error)?) -> Void

/// Turns addresses into places and back. It has no server, so each request fails as it does offline.
open class CLGeocoder: NSObject, @unchecked Sendable {
  public var isGeocoding: Bool { false }

  public func reverseGeocodeLocation(_ location: CLLocation, preferredLocale locale: Locale? = nil) async throws
    -> [CLPlacemark]
  {
    throw CLError.unavailable(.network)
  }

  nonisolated(nonsending) public func geocodeAddressString(
    _ addressString: String, in region: CLRegion? = nil, preferredLocale locale: Locale? = nil
  ) async throws -> [CLPlacemark] {
    throw CLError.unavailable(.network)
  }

  public func reverseGeocodeLocation(
    _ location: CLLocation, preferredLocale locale: Locale? = nil,
    completionHandler: @escaping CLGeocodeCompletionHandler
  ) {
    answerLater { completionHandler(nil, CLError.unavailable(.network)) }
  }

  public func geocodeAddressString(
    _ addressString: String, in region: CLRegion? = nil, preferredLocale locale: Locale? = nil,
    completionHandler: @escaping CLGeocodeCompletionHandler
  ) {
    answerLater { completionHandler(nil, CLError.unavailable(.network)) }
  }

  /// A request has failed by the time that it could be cancelled.
  public func cancelGeocode() {}
}
