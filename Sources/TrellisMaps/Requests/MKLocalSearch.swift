import Foundation

/// Looks for places, and fails as it does offline.
public final class MKLocalSearch: NSObject, Sendable {
  /// What to look for.
  public struct ResultType: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let address: Self = Self(rawValue: 1)
    public static let pointOfInterest: Self = Self(rawValue: 2)
    public static let physicalFeature: Self = Self(rawValue: 4)
  }

  /// The words and the area of a search.
  public final class Request: NSObject {
    public var resultTypes: ResultType = [.address, .pointOfInterest]
    public var pointOfInterestFilter: MKPointOfInterestFilter? = nil
    public var naturalLanguageQuery: String?
    public var region: MKCoordinateRegion

    public init(naturalLanguageQuery: String? = nil, region: MKCoordinateRegion = MKCoordinateRegion(.world)) {
      self.naturalLanguageQuery = naturalLanguageQuery
      self.region = region
    }

    public convenience init(completion: MKLocalSearchCompletion) { self.init(naturalLanguageQuery: completion.title) }
  }

  /// The places that were found.
  public struct Response: Sendable {
    public let mapItems: [MKMapItem]
    public let boundingRegion: MKCoordinateRegion
  }

  public var isSearching: Bool { false }

  public init(request: Request) {}

  public func start() async throws -> Response { throw MKError.offline }

  public func start(completionHandler: @escaping (Response?, (any Error)?) -> Void) {
    answerLater { completionHandler(nil, MKError.offline) }
  }

  /// A search has failed by the time that it could be cancelled.
  public func cancel() {}
}

/// Asks for a place by its identifier, and fails as it does offline.
public final class MKMapItemRequest: NSObject, Sendable {
  public var mapItem: MKMapItem { get async throws { throw MKError.offline } }

  public init(mapItemIdentifier identifier: MKMapItem.Identifier) {}

  public func getMapItem(completionHandler: @escaping (MKMapItem?, (any Error)?) -> Void) {
    answerLater { completionHandler(nil, MKError.offline) }
  }
}

/// Asks for the places at an address, and fails as it does offline.
public final class MKGeocodingRequest: NSObject, Sendable {
  public var mapItems: [MKMapItem] { get async throws { throw MKError.offline } }

  public init?(addressString: String) {
    if addressString.isEmpty { return nil }
  }
}

/// Asks for the addresses of a place, and fails as it does offline.
public final class MKReverseGeocodingRequest: NSObject, Sendable {
  public var mapItems: [MKMapItem] { get async throws { throw MKError.offline } }

  public init?(location: CLLocation) {
    if !CLLocationCoordinate2DIsValid(location.coordinate) { return nil }
  }
}
