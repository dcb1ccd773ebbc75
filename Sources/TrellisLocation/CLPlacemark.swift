import Foundation

/// A place with the parts of its address that are known.
open class CLPlacemark: NSObject, @unchecked Sendable {
  public let location: CLLocation?
  private let address: [String: String]

  /// - Parameter address: By the keys of an address dictionary, such as `City`.
  package init(location: CLLocation?, address: [String: String]) {
    self.location = location
    self.address = address
  }

  public init(placemark: CLPlacemark) {
    location = placemark.location
    address = placemark.address
  }

  public var name: String? { address["Name"] }
  public var thoroughfare: String? { address["Thoroughfare"] ?? address["Street"] }
  public var subThoroughfare: String? { address["SubThoroughfare"] }
  public var locality: String? { address["City"] }
  public var subLocality: String? { address["SubLocality"] }
  public var administrativeArea: String? { address["State"] }
  public var subAdministrativeArea: String? { address["SubAdministrativeArea"] }
  public var postalCode: String? { address["ZIP"] }
  public var country: String? { address["Country"] }
  public var isoCountryCode: String? { address["CountryCode"] }

  // Only a geocoder knows these.
  public var inlandWater: String? { nil }
  public var ocean: String? { nil }
  public var areasOfInterest: [String]? { nil }
  public var region: CLRegion? { nil }
  public var timeZone: TimeZone? { nil }
}
