import Foundation

/// A place with the parts of its address that are known.
open class MKPlacemark: CLPlacemark, MKAnnotation, @unchecked Sendable {
  public let coordinate: CLLocationCoordinate2D
  public var countryCode: String? { isoCountryCode }

  public var subtitle: String? { nil }

  public var title: String? {
    let parts: [String] = [thoroughfare, locality, administrativeArea, country].compactMap { $0 }
    return parts.isEmpty ? nil : parts.joined(separator: ", ")
  }

  public init(coordinate: CLLocationCoordinate2D, addressDictionary: [String: Any]? = nil) {
    self.coordinate = coordinate
    super.init(
      location: CLLocation(latitude: coordinate.latitude, longitude: coordinate.longitude),
      address: addressDictionary?.compactMapValues { $0 as? String } ?? [:])
  }

  public override init(placemark: CLPlacemark) {
    coordinate = placemark.location?.coordinate ?? kCLLocationCoordinate2DInvalid
    super.init(placemark: placemark)
  }
}

/// An address as it is written.
public final class MKAddress: NSObject, Sendable {
  public let fullAddress: String
  public let shortAddress: String?

  public init?(fullAddress: String, shortAddress: String?) {
    guard !fullAddress.isEmpty else { return nil }
    self.fullAddress = fullAddress
    self.shortAddress = shortAddress
  }
}

/// A place with a name and other facts.
open class MKMapItem: NSObject, @unchecked Sendable {
  /// The name by which Apple's server knows a place.
  public struct Identifier: RawRepresentable, Hashable, Codable, Sendable {
    public let rawValue: String

    public init?(rawValue: String) {
      guard !rawValue.isEmpty else { return nil }
      self.rawValue = rawValue
    }
  }

  public let placemark: MKPlacemark
  public private(set) var address: MKAddress? = nil
  public private(set) var isCurrentLocation: Bool = false
  public var name: String?
  public var phoneNumber: String? = nil
  public var url: URL? = nil
  public var timeZone: TimeZone? = nil
  public var pointOfInterestCategory: MKPointOfInterestCategory? = nil
  public var identifier: Identifier? { nil }
  public var location: CLLocation { placemark.location ?? CLLocation() }

  public init(placemark: MKPlacemark) {
    self.placemark = placemark
    name = placemark.name
  }

  public convenience init(location: CLLocation, address: MKAddress?) {
    self.init(placemark: MKPlacemark(coordinate: location.coordinate))
    self.address = address
  }

  public override convenience init() { self.init(placemark: MKPlacemark(coordinate: kCLLocationCoordinate2DInvalid)) }

  public static func forCurrentLocation() -> MKMapItem {
    let item: MKMapItem = MKMapItem()
    item.isCurrentLocation = true
    return item
  }

  /// Returns false, as on a device from which Maps has been removed.
  @discardableResult
  public func openInMaps(launchOptions: [String: Any]? = nil) -> Bool { false }

  /// Returns false, as on a device from which Maps has been removed.
  @discardableResult
  public static func openMaps(with mapItems: [MKMapItem], launchOptions: [String: Any]? = nil) -> Bool { false }
}
